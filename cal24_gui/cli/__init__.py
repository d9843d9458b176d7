"""The cal24 command. Only the window and PDFs load more of Qt than QtCore."""

import gc
import sys


def main() -> None:
    if sys.argv[1:]:
        gc.enable()  # A frozen app starts with it off.
        from cal24_gui.cli.commands import run_command

        run_command()
    # After a double-click, no time should go on the parser or on collecting what imports make.
    gc.disable()  # The worker turns it on again after the first deal.
    from cal24_gui.ui.app import run

    sys.exit(run(None))
