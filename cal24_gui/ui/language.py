"""Translation. Needs only QtCore, so the command line uses it too."""

from PySide6.QtCore import QCoreApplication


def tr(text: str, meaning: str | None = None) -> str:
    """The text in the current language. lupdate finds literal calls, outside f-strings only."""
    return QCoreApplication.translate("", text, meaning)
