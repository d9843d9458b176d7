"""The cal24 command. Only the window and PDFs load more of Qt than QtCore."""

import gc
import io
import sys


def main() -> None:
    if sys.argv[1:]:
        from cal24_gui.cli.commands import cal24

        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has a legacy code page
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
        cal24(prog_name="cal24", windows_expand_args=False)  # * multiplies: it is no wildcard
    # A double-click: no time goes on the parser, or on collecting what the imports make.
    gc.disable()  # the worker turns it on again after the first deal
    from cal24_gui.ui.app import run

    sys.exit(run(None))
