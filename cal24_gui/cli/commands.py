"""The command line's parser."""

import click

from cal24_gui import __version__
from cal24_gui.cli.check import check
from cal24_gui.cli.help import Group, tr_later
from cal24_gui.cli.mark import mark
from cal24_gui.cli.options import language_option
from cal24_gui.cli.solve import solve
from cal24_gui.cli.worksheet import worksheet


@click.group(
    cls=Group,
    help=tr_later("The 24 game. With no command, opens the window."),
    epilog=tr_later("Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input."),
    invoke_without_command=True,
    commands=[solve, check, worksheet, mark],
)
@click.option("--self-test", is_flag=True, help=tr_later("Open the window, try it out, and exit."))
@language_option
@click.version_option(__version__, prog_name="Cal24", help=tr_later("Show the version and exit."))
@click.pass_context
def cal24(context: click.Context, self_test: bool) -> None:
    if self_test:
        from cal24_gui.ui.self_test import run as run_self_test

        run_self_test()
        click.echo("self-test passed")
        context.exit()
    if context.invoked_subcommand is None:
        from cal24_gui.ui.app import run

        context.exit(run(context.meta.get("language")))
