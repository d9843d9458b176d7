"""The cal24 command. Only the window and PDFs load more of Qt than QtCore."""

import gc
import sys


def main() -> None:
    if sys.argv[1:]:
        from cal24_gui.cli.commands import cal24

        cal24(prog_name="cal24")
    # A double-click: no time goes on the parser, or on collecting what the imports make.
    gc.disable()  # the worker turns it on again after the first deal
    from cal24_gui.ui.app import run

    sys.exit(run(None))
