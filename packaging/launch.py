"""Where a frozen app starts."""

import os
import sys

from cal24_gui.cli import main

for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:  # A windowed build on Windows has none.
        setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

if sys.platform == "linux":  # A program that opens a saved file must not load our libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

main()
