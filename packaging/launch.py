"""Where a frozen app starts."""

import builtins
import os
import sys

import PySide6.QtCore  # noqa: F401

# PySide has hooked every import, to search its source for `from __feature__`. Cal24 uses none.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)

from cal24_gui.cli import main  # noqa: E402

for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:  # as in a windowed build on Windows
        setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

main()
