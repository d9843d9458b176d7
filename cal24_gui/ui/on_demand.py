"""The window loads a page, or another large part, when it is first used. That is done only here."""

from importlib import import_module
from typing import Any


def load(name: str) -> Any:
    """Gives a class or a function by its name within `ui`, such as "learn.page.LearnPage"."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"cal24_gui.ui.{module}"), attribute)
