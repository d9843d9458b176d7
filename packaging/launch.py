"""Where a frozen app starts."""

from cal24_gui.cli import main

main()
