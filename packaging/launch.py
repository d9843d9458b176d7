"""Where a frozen app starts."""

import os
import sys

from cal24_gui.cli import main

for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:  # as in a windowed build on Windows
        setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

main()
