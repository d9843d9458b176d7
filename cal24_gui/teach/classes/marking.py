"""One class's marks for one paper, as they are typed in, clicked, or read from a table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from cal24_gui.core.library import Act, Kind, Library, Record
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.typed_json import to_json
from cal24_gui.teach.classes.answers import answers_key, entered, stored_answers
from cal24_gui.teach.classes.marks import Marks, Pupil, PupilAnswers, Ruling, mark_class
from cal24_gui.teach.classes.roster import Roster
from cal24_gui.teach.papers.sheet import Question, Sheet

T = TypeVar("T")
Versions = Sequence[Sequence[Question]]

_AFTER_A_CLICK = {Ruling.RIGHT: Ruling.WRONG, Ruling.WRONG: Ruling.HALF, Ruling.HALF: Ruling.RIGHT}


class Subject(NamedTuple):
    """What is being marked."""

    class_key: str
    roster: Roster
    paper_key: str
    sheet: Sheet
    sheet_number: int = 0


class Marking:
    """The marks themselves are in the library. This holds the teacher's place among them."""

    def __init__(self, library: Library, subject: Subject) -> None:
        self.subject = subject
        self.versions = subject.sheet.versions_of(subject.sheet_number)
        self.marks: Marks | None = None  # They may lag a moment behind the stored answers.
        self.refusal: Refusal | None = None
        # These rows of an imported table match no pupil yet.
        self.unmatched: list[tuple[Pupil, PupilAnswers]] = []
        self._library = library
        self._marked: list[str] | None = None  # The marks are those of these stored answers.
        self._picked: int | None = None  # The teacher has clicked this question's answer.
        waiting = (at for at in range(len(subject.roster)) if not self._body(at))
        self.pupil = next(waiting, 0)

    @property
    def class_answers(self) -> list[tuple[Pupil, PupilAnswers]]:
        return [
            (member.pupil, self.answers_of(at)) for at, member in enumerate(self.subject.roster)
        ]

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

    def answers_of(self, pupil: int) -> PupilAnswers:
        return _pupil_answers(self._body(pupil), pupil, self.versions)

    def requests(self) -> Iterator[SearchRequest]:
        if (bodies := self._bodies) != self._marked:
            arguments = self.versions, self.subject.roster, bodies
            yield SearchRequest(_mark, arguments, self._take_marks, self._not_marked)

    def select(self, pupil: int) -> None:
        if 0 <= pupil < len(self.subject.roster):
            self.pupil, self._picked, self.refusal = pupil, None, None

    def enter(self, text: str) -> None:
        """Takes the numbers that the selected pupil got wrong, and goes on to the next pupil."""
        try:
            pupil_answers = entered(
                text, self.answers_of(self.pupil), len(self.versions), len(self.versions[0])
            )
        except Refusal as refusal:
            self.refusal = refusal
            return
        self._keep(self.pupil, pupil_answers)
        self.select(min(self.pupil + 1, len(self.subject.roster) - 1))

    def click(self, pupil: int, question: int) -> None:
        """An answer that was typed in is shown first. Any other mark goes on to the next."""
        self.select(pupil)
        pupil_answers = self.answers_of(pupil)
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

    def take_rows(self, rows: Mapping[int, PupilAnswers], name: str) -> None:
        """The keys are places in the class."""
        changes = {
            self._key(pupil): self._record(pupil, pupil_answers)
            for pupil, pupil_answers in rows.items()
        }
        self._library.change(changes, Act.IMPORT, name)

    def match(self, pupil: int | None) -> None:
        """Gives the first unmatched row to that pupil, or with None leaves it out."""
        if self.unmatched:
            _, pupil_answers = self.unmatched.pop(0)
            if pupil is not None:
                self._keep(pupil, pupil_answers)

    def clear(self, name: str) -> None:
        keys = map(self._key, range(len(self.subject.roster)))
        self._library.change(dict.fromkeys(keys), Act.DELETE, name)
        self.select(0)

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
        class_key, roster, paper_key, _, sheet_number = self.subject
        return answers_key(class_key, paper_key, sheet_number, roster[pupil])

    def _body(self, pupil: int) -> str:
        record = self._library.records.get(self._key(pupil))
        return record.body if record else ""

    @property
    def _bodies(self) -> list[str]:
        """A class's answers are slow to parse, so that is left to the search that marks them."""
        return [self._body(pupil) for pupil in range(len(self.subject.roster))]

    def _record(self, pupil: int, pupil_answers: PupilAnswers) -> Record:
        return self._library.record(self._key(pupil), Kind.ANSWERS, "", to_json(pupil_answers))

    def _keep(self, pupil: int, pupil_answers: PupilAnswers) -> None:
        self._library.change({self._key(pupil): self._record(pupil, pupil_answers)})

    def _take_marks(self, marks: Marks) -> None:
        self.marks, self._marked = marks, self._bodies

    def _not_marked(self, refusal: Refusal) -> None:
        self.refusal, self._marked = refusal, self._bodies


def _pupil_answers(body: str, pupil: int, versions: Versions) -> PupilAnswers:
    """Until the teacher says otherwise, the versions go round the class in order."""
    stored = stored_answers(body, len(versions), len(versions[0])) if body else None
    return stored or PupilAnswers(version=pupil % len(versions))


def _mark(
    versions: Versions, roster: Roster, bodies: Sequence[str], check_cancelled: CancelCheck
) -> Marks:
    class_answers = (
        (roster[at].pupil, _pupil_answers(body, at, versions)) for at, body in enumerate(bodies)
    )
    return mark_class(versions, class_answers, check_cancelled)


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
