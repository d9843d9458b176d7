"""The cal24 command. Only the window and PDFs load more of Qt than QtCore."""

import sys


def main() -> None:
    """A double-click needs no parser, and a command needs no window, so only one is loaded."""
    if sys.argv[1:]:
        from cal24_gui.cli.commands import run_command

        run_command()
    from cal24_gui.ui.app import run

    sys.exit(run(None))
