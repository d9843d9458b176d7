"""The cal24 command. Only the window and PDFs load more of Qt than QtCore."""

import gc
import io
import signal
import sys


def main() -> None:
    if sys.argv[1:]:
        _run_command()
    # A double-click: no time goes on the parser, or on collecting what the imports make.
    gc.disable()  # the worker turns it on again after the first deal
    from cal24_gui.ui.app import run

    sys.exit(run(None))


def _run_command() -> None:
    from cal24_gui.cli.commands import cal24
    from cal24_gui.cli.output import output_failure

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has a legacy code page
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    # An exit unwinds the stack, and so removes a half-written file. The default action would not.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        cal24(prog_name="cal24", windows_expand_args=False)  # * multiplies: it is no wildcard
    except OSError as error:  # from click's own writing of --help or --version
        if error.filename:
            raise
        failure = output_failure(error)
        failure.show()
        sys.exit(failure.exit_code)
