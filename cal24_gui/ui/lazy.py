"""Pages and dialogs are named rather than imported, so that each loads when first opened."""

from importlib import import_module
from typing import Any


def load(name: str) -> Any:
    """What a name such as "solve.page.SolvePage" stands for, under `ui`."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"cal24_gui.ui.{module}"), attribute)
