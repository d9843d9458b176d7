"""One class's marks for one paper, as they are typed in or clicked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from cal24_gui.core.library import Act, Deed, Kind, Library
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.typed_json import to_json
from cal24_gui.teach.classes.answers import Sitting, entered, stored_answers
from cal24_gui.teach.classes.marks import Marks, PupilAnswers, Ruling, mark_class
from cal24_gui.teach.classes.matching import plain_name, plain_number
from cal24_gui.teach.classes.roster import Member, Roster, roster_of
from cal24_gui.teach.papers.sheet import Question, Sheet

T = TypeVar("T")
Versions = Sequence[Sequence[Question]]

_AFTER_A_CLICK = {Ruling.RIGHT: Ruling.WRONG, Ruling.WRONG: Ruling.HALF, Ruling.HALF: Ruling.RIGHT}


class Subject(NamedTuple):
    """What is being marked."""

    sitting: Sitting
    sheet: Sheet
    roster: Roster  # It has those who have left only if they did this paper.


def subject_of(library: Library, sitting: Sitting, sheet: Sheet) -> Subject:
    records = library.records
    roster = roster_of(records[sitting.class_key]) if sitting.class_key in records else ()
    sat = (each for each in roster if not each.has_left or sitting.key_of(each.key) in records)
    return Subject(sitting, sheet, tuple(sat))


class Marking:
    """The marks themselves are in the library. This holds the teacher's place among them."""

    def __init__(self, library: Library, subject: Subject) -> None:
        self.subject = subject
        self.versions = subject.sheet.versions_of(subject.sitting.sheet_number)
        self.marks: Marks | None = None  # They may lag a moment behind the stored answers.
        self.refusal: Refusal | None = None
        self.typed: str | None = None  # It is for the selected pupil, and is not entered yet.
        self.sought = ""  # The teacher is looking for the pupil with this name or number.
        self._library = library
        self._marked: list[str] | None = None  # The marks are those of these stored answers.
        self._picked: int | None = None  # The teacher has clicked this question's answer.
        waiting = (at for at in range(len(subject.roster)) if not self._body(at))
        self.pupil = next(waiting, 0)

    @property
    def ready(self) -> bool:
        """Tells whether there are marks, and they have caught up with every change."""
        return bool(self.marks and self.marks.marked) and self._marked == self._bodies

    @property
    def under_review(self) -> tuple[int, int] | None:
        """Gives the pupil and the question of the answer that is put to the teacher."""
        if self._picked is not None and self.marks and self.marks.pupils[self.pupil].marks:
            return self.pupil, self._picked
        for pupil, marked in enumerate(self.marks.pupils if self.marks else ()):
            for question, mark in enumerate(marked.marks):
                if mark.is_unreadable and marked.pupil_answers == self.answers_of(pupil):
                    return pupil, question
        return None

    @property
    def found(self) -> list[int]:
        """Gives the pupils that are sought. The end of a number, or part of a name, will do."""
        name, number = plain_name(self.sought), plain_number(self.sought)
        exact, partly = [], []
        for place, member in enumerate(self.subject.roster if name else ()):
            its_name, its_number = plain_name(member.pupil.name), plain_name(member.pupil.number)
            if name == its_name or number == plain_number(its_number):
                exact.append(place)
            elif name in its_name or its_number.endswith(name):
                partly.append(place)
        return exact or partly

    def answers_of(self, pupil: int) -> PupilAnswers:
        return answers_or_blank(self._body(pupil), self.subject.roster[pupil], self.versions)

    def requests(self) -> Iterator[SearchRequest]:
        if (bodies := self._bodies) != self._marked:
            arguments = self.versions, self.subject.roster, bodies
            yield SearchRequest(mark_stored, arguments, self._take_marks, self._not_marked)

    def is_like(self, subject: Subject) -> bool:
        """Tells whether only the pupils' names or versions differ, so that marking can go on."""
        old, new = ([member.key for member in each.roster] for each in (self.subject, subject))
        return self.subject._replace(roster=subject.roster) == subject and old == new

    def follow(self, subject: Subject) -> None:
        self.subject, self._marked = subject, None

    def show(self, member_key: str) -> None:
        keys = [member.key for member in self.subject.roster]
        self.pupil = keys.index(member_key) if member_key in keys else 0

    def select(self, pupil: int) -> None:
        if self.keep_typed() and 0 <= pupil < len(self.subject.roster):
            self.pupil, self._picked, self.refusal = pupil, None, None

    def find(self, text: str) -> None:
        self.sought = text
        if found := self.found:
            self.select(found[0])

    def step(self, by: int) -> None:
        """Goes to the next pupil or the one before, among those that were found if any were."""
        found = self.found
        if self.pupil in found:
            self.select(found[(found.index(self.pupil) + by) % len(found)])
        else:
            self.select(self.pupil + by)

    def type(self, text: str) -> None:
        self.typed = text

    def enter(self, text: str) -> None:
        """Takes the numbers that the selected pupil got wrong, and goes on to the next pupil."""
        self.typed = text
        if self._keep_text(text):
            self.sought = ""
            self.select(min(self.pupil + 1, len(self.subject.roster) - 1))

    def keep_typed(self) -> bool:
        """Whatever leaves the pupil calls this first. It tells whether the text could be read."""
        if self.typed and self.typed.strip():  # Only Enter makes an empty field mean all right.
            return self._keep_text(self.typed)
        self.typed = None
        return True

    def click(self, pupil: int, question: int) -> None:
        """An answer that was typed in is shown first. Any other mark goes on to the next."""
        self.select(pupil)
        pupil_answers = self.answers_of(pupil)
        if pupil != self.pupil:  # What is typed for another pupil cannot be read.
            return
        if pupil_answers.answers and not pupil_answers.absent:
            self._picked = question
            return
        rulings = pupil_answers.rulings or (Ruling.RIGHT,) * len(self.versions[0])
        rulings = _with(rulings, question, _AFTER_A_CLICK[rulings[question] or Ruling.WRONG])
        self._keep(pupil, replace(pupil_answers, rulings=rulings, absent=False))

    def toggle_absent(self, pupil: int) -> None:
        self.select(pupil)
        self._keep(pupil, replace(self.answers_of(pupil), absent=not self.answers_of(pupil).absent))

    def next_version(self, pupil: int) -> None:
        self.select(pupil)
        pupil_answers = self.answers_of(pupil)
        self._keep(
            pupil, replace(pupil_answers, version=(pupil_answers.version + 1) % len(self.versions))
        )

    def rule(self, ruling: Ruling) -> None:
        self._review(ruling, None)

    def correct(self, answer: str) -> None:
        """The checker judges the answer under review anew."""
        self._review(None, answer)

    def clear(self) -> None:
        keys = [self._key(at) for at in range(len(self.subject.roster)) if self._body(at)]
        if keys:
            deed = Deed(Act.CLEAR, keys[0], self.subject.sheet.title, len(keys))
            self._library.change(dict.fromkeys(keys), deed)
        self.typed = None
        self.select(0)

    def _keep_text(self, text: str) -> bool:
        before, size = self.answers_of(self.pupil), len(self.versions[0])
        try:
            self._keep(self.pupil, entered(text, before, len(self.versions), size))
        except Refusal as refusal:
            self.refusal = refusal
            return False
        self.typed = None
        return True

    def _review(self, ruling: Ruling | None, answer: str | None) -> None:
        if not self.under_review:
            return
        (pupil, question), self._picked = self.under_review, None
        pupil_answers = self.answers_of(pupil)
        if answer is not None and pupil_answers.answers:
            pupil_answers = replace(
                pupil_answers, answers=_with(pupil_answers.answers, question, answer)
            )
        rulings = pupil_answers.rulings or (None,) * len(self.versions[0])
        self._keep(pupil, replace(pupil_answers, rulings=_with(rulings, question, ruling)))

    def _key(self, pupil: int) -> str:
        return self.subject.sitting.key_of(self.subject.roster[pupil].key)

    def _body(self, pupil: int) -> str:
        record = self._library.records.get(self._key(pupil))
        return record.body if record else ""

    @property
    def _bodies(self) -> list[str]:
        """A class's answers are slow to parse, so that is left to the search that marks them."""
        return [self._body(pupil) for pupil in range(len(self.subject.roster))]

    def _keep(self, pupil: int, pupil_answers: PupilAnswers) -> None:
        """A version that the teacher sets is the pupil's own from then on."""
        library, key, member = self._library, self._key(pupil), self.subject.roster[pupil]
        record = library.record(key, Kind.ANSWERS, "", to_json(pupil_answers))
        changes = {key: record if pupil_answers.is_marked or pupil_answers.absent else None}
        if pupil_answers.version != self.answers_of(pupil).version:
            class_ = library.records[self.subject.sitting.class_key]
            moved = replace(member, version=pupil_answers.version)
            roster = [moved if each.key == member.key else each for each in roster_of(class_)]
            changes[class_.key] = class_._replace(body=to_json(roster))
        library.change(changes, Deed(Act.MARK, key, str(member.pupil)))

    def _take_marks(self, marks: Marks) -> None:
        self.marks, self._marked = marks, self._bodies

    def _not_marked(self, refusal: Refusal) -> None:
        self.refusal, self._marked = refusal, self._bodies


def answers_or_blank(body: str, member: Member, versions: Versions) -> PupilAnswers:
    """A pupil with nothing stored has an unmarked paper of their own version."""
    stored = stored_answers(body, len(versions), len(versions[0]))
    return stored or PupilAnswers(version=member.version % len(versions))


def mark_stored(
    versions: Versions, roster: Roster, bodies: Sequence[str], check_cancelled: CancelCheck
) -> Marks:
    class_answers = (
        (roster[at].pupil, answers_or_blank(body, roster[at], versions))
        for at, body in enumerate(bodies)
    )
    return mark_class(versions, class_answers, check_cancelled)


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
