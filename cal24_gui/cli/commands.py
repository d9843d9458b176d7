"""Parses the command line, and runs the command that it names."""

import gc
import signal
import sys
from pathlib import Path

import click

from cal24_gui import __version__
from cal24_gui.cli.code_page import set_encoding
from cal24_gui.cli.language import Group, language_option
from cal24_gui.cli.marking import check, mark
from cal24_gui.cli.output import output_failure
from cal24_gui.cli.solve import solve
from cal24_gui.cli.worksheet import worksheet
from cal24_gui.core.reasons import tr_later

# A search makes millions of objects and few cycles, so collecting after each 700 is wasted work.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Cal24(Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A file's name in the place of a command is for the window to open."""
        has_command = not self.commands.keys().isdisjoint(args)
        if args and not has_command and (Path(args[-1]).suffix or Path(args[-1]).is_file()):
            ctx.meta["file"] = Path(args.pop())
        return super().parse_args(ctx, args)


@click.group(
    cls=_Cal24,
    help=tr_later("The 24 game. With no command, opens the window, and any file that is named."),
    epilog=tr_later("Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input."),
    invoke_without_command=True,
    commands=[solve, check, worksheet, mark],
)
@click.option("--self-test", is_flag=True, help=tr_later("Open the window, try it out, and exit."))
@language_option
@click.version_option(__version__, prog_name="Cal24", help=tr_later("Show the version and exit."))
@click.pass_context
def cal24(context: click.Context, self_test: bool) -> None:
    # The window is imported only to be opened, so that the commands run without Qt's widgets.
    if self_test:
        from cal24_gui.ui.self_test import run as run_self_test

        run_self_test()
        click.echo("self-test passed")
        context.exit()
    if context.invoked_subcommand is None:
        from cal24_gui.ui.app import run

        context.exit(run(context.meta.get("language"), context.meta.get("file")))


def run_command() -> None:
    set_encoding(sys.stdout)
    set_encoding(sys.stderr)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # An exit unwinds the stack, and so removes a half-written file. The default action would not.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        cal24(prog_name="cal24", windows_expand_args=False)  # A * multiplies: it is no wildcard.
    except OSError as error:  # This comes from click's own writing of --help or --version.
        if error.filename:
            raise
        failure = output_failure(error)
        failure.show()
        sys.exit(failure.exit_code)
