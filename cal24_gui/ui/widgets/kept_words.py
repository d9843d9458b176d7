"""What is said of kept papers, lists and classes."""

import json
from contextlib import suppress
from datetime import date

from cal24_gui.core.library import Act, Deed, Kind, Library, Record
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.teach.classes.answers import split_key
from cal24_gui.teach.classes.roster import roster_of
from cal24_gui.words.game import day_text
from cal24_gui.words.language import listed, tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import printable

_MOST_NAMED = 4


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
    if library.damage:
        return _damage_text(library.damage, library)
    if not library.news:
        return ""
    deed, moved = library.news
    if moved:
        frame = tr("Undone: {deed}") if moved < 0 else tr("Redone: {deed}")
        return frame.format(deed=_deed_text(deed))
    return "" if deed.act is Act.ADD else _deed_text(deed)


def _deed_text(deed: Deed) -> str:
    marks = deed.marks
    deleted = tr("Deleted {name}, with the marks of %n pupil's paper(s).", None, marks)
    sentence = {
        Act.ADD: tr("Added {name}."),
        Act.EDIT: tr("Changed {name}.") if deed.name else tr("Changed the paper."),
        Act.POINTS: tr("Changed the points of {name}, so %n score(s) changed too.", None, marks),
        Act.RENAME: tr("Renamed to {name}."),
        Act.COPY: tr("Made {name}."),
        Act.DELETE: deleted if marks else tr("Deleted {name}."),
        Act.PUPILS: tr("Changed the pupils of {name}."),
        Act.MARK: tr("Marked {name}."),
        Act.IMPORT: tr("Took the marks of %n pupil(s) from {name}.", None, marks),
        Act.CLEAR: tr("Cleared the marks of %n pupil(s) on {name}.", None, marks),
        Act.NEW_YEAR: tr("Started a new school year. The old one is kept as {name}."),
    }[deed.act]
    unnamed = tr("the pasted table") if deed.act is Act.IMPORT else tr("one with no name")
    name = printable(deed.name)[:40]
    return sentence.format(name=f"“{name}”" if name else unnamed)


def _damage_text(damage: Record, library: Library) -> str:
    lost = [key for key in json.loads(damage.body) if key not in library.records]
    named = list(filter(None, (_marks_name(key, library) for key in lost[:_MOST_NAMED])))
    if others := len(lost) - len(named):
        named.append(tr("%n paper(s), list(s), class(es) or mark(s)", None, others))
    missing = tr("Missing: {what}.").format(what=listed(named))
    check = tr("Check that your latest work is there.")
    told = refusal_text(Refusal(Cause.LIBRARY_DAMAGED, path=damage.name))
    return f"{told}\n{missing if lost else check}"


def _marks_name(key: str, library: Library) -> str:
    with suppress(ValueError, KeyError):
        sitting, member_key = split_key(key)
        pupils = {each.key: each.pupil for each in roster_of(library.records[sitting.class_key])}
        paper = record_name(library.records[sitting.paper_key])[:30]
        text = tr("the marks of {pupil} on “{paper}”")
        return text.format(pupil=printable(str(pupils[member_key])), paper=paper)
    return ""
