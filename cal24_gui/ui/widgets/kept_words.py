"""What is said of kept papers, lists and classes."""

from contextlib import suppress
from datetime import date

from cal24_gui.core.library import Act, Kind, Library, Record
from cal24_gui.words.game import day_text
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import printable


def record_name(record: Record) -> str:
    unnamed = {
        Kind.PAPER: tr("Untitled paper"),
        Kind.LIST: tr("Pasted list"),
        Kind.CLASS: tr("My class"),
    }
    return printable(record.name) or unnamed[record.kind]


def record_day(changed: str) -> str:
    with suppress(ValueError):
        return day_text(date.fromisoformat(changed[:10]))
    return ""


def library_news(library: Library) -> str:
    if library.refusal:
        return refusal_text(library.refusal)
    if not (undo := library.last_undo):
        return ""
    if not undo.name and undo.act is Act.IMPORT:
        return tr("Took the marks from the pasted table.")
    if not undo.name:
        return tr("Deleted.") if undo.act is Act.DELETE else tr("Saved.")
    return {
        Act.DELETE: tr("Deleted “{name}”."),
        Act.RENAME: tr("Renamed to “{name}”."),
        Act.COPY: tr("Made “{name}”."),
        Act.IMPORT: tr("Took the marks from “{name}”."),
        Act.EDIT: tr("Changed the pupils of “{name}”."),
    }[undo.act].format(name=printable(undo.name)[:40])
