"""What every table of the app has in common."""

from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

Index = QModelIndex | QPersistentModelIndex


def style_table(view: QTableView, row_height: int) -> None:
    view.setSelectionBehavior(view.SelectionBehavior.SelectRows)
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(row_height)
    view.horizontalHeader().setHighlightSections(False)
    view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)


def plain_tip(text: str) -> str:
    """A tool tip would take a user's <b> for markup."""
    return f"<qt>{escape(text)}</qt>" if text else ""
