"""Reads a teacher's stored lists, papers and marks as plain values, for the pinned tests."""

from cal24_gui.core.library import Kind
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.store.kept_hands import LibraryHands
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.teach.classes.answers import Sitting, sheet_in, stored_answers
from cal24_gui.teach.classes.marks import PupilAnswers, mark_class
from cal24_gui.teach.classes.roster import roster_of


def lists(folder):
    hands_in = LibraryHands(LibraryFile(folder)).hands_in
    return {
        record.name: [hand.ranks for hand in hands_in(record, Variant(), never_cancelled)]
        for record in _records(folder, Kind.LIST)
    }


def papers(folder):
    """Each has the hands of each day's versions in turn."""
    found = {}
    for record in _records(folder, Kind.PAPER):
        sheet = sheet_in(record)
        printings = map(sheet.questions, range(sheet.printing_count))
        found[record.name] = [[_hand(each.challenge) for each in day] for day in printings]
    return found


def marks(folder):
    """By class and paper, each marked day has a row for each pupil."""
    bodies = {record.key: record.body for record in _records(folder, Kind.ANSWERS)}
    found = {}
    for class_ in _records(folder, Kind.CLASS):
        for paper in _records(folder, Kind.PAPER):
            for day in range(sheet_in(paper).sheets):
                keys = [
                    Sitting(class_.key, paper.key, day).key_of(m.key) for m in roster_of(class_)
                ]
                if bodies.keys() & keys:
                    rows = _rows(class_, paper, day, map(bodies.get, keys))
                    found.setdefault(class_.name, {}).setdefault(paper.name, []).append(rows)
    return found


def _rows(class_, paper, day, bodies):
    versions = sheet_in(paper).versions_of(day)
    class_answers = []
    for member, body in zip(roster_of(class_), bodies, strict=True):
        unmarked = PupilAnswers(version=member.version % len(versions))
        pupil_answers = stored_answers(body, len(versions), len(versions[0])) if body else unmarked
        class_answers.append((member.pupil, pupil_answers))
    return [
        [each.pupil.number, each.pupil.name, "ABCDEF"[each.pupil_answers.version], _score(each)]
        for each in mark_class(versions, class_answers, never_cancelled).pupils
    ]


def _score(marked):
    if marked.pupil_answers.absent:
        return "absent"
    return marked.score if marked.pupil_answers.is_marked else None


def _records(folder, kind):
    return LibraryFile(folder).read([kind])


def _hand(challenge):
    cards = " ".join(f"{card.rank}{card.suit}" for card in challenge.cards)
    return f"{cards} = {challenge.target}"
