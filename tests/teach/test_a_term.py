"""A whole term at random. A plain model says which child got which mark on which hand."""

from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

import pytest
from teacher import CLASSIC, Teacher

from cal24_gui.core.library import Kind
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.teach.classes.answers import sheet_in, split_key, stored_answers
from cal24_gui.teach.classes.list_draft import Fate
from cal24_gui.teach.classes.marks import Pupil, Ruling
from cal24_gui.teach.classes.report import class_report
from cal24_gui.teach.papers.editing import Spot
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import Section, Sheet

NAMES = ["Ann", "Ben", "Cy", "Li", "Li", "Li", "王芳", "王芳", "许澄"]
SHEET = dealt(Sheet((Section(CLASSIC, 3),), "A", versions=2, sheets=2), never_cancelled)


@dataclass
class Model:
    """A child is a number here. The app never sees it."""

    pupils: dict = field(default_factory=dict)  # These children are in the class, in its order.
    marks: dict = field(default_factory=dict)  # It maps a child, a paper and a day to the hands.


class Term:
    def __init__(self, folder, seed):
        self.folder, self.random, self.model = folder, Random(seed), Model()
        self.keys = {}  # A child gets the app's key once, on joining, and must keep it.
        self.children = 0
        self.restart()
        self.new_list()

    def restart(self):
        self.teacher = Teacher(self.folder, SHEET)
        self.state, self.do = self.teacher.state, self.teacher.do
        self.past, self.at = [deepcopy(self.model)], 0

    def step(self):
        acts = [self.new_list, self.edit_list, self.take_table, self.swap, self.turn, self.drop]
        act = self.random.choice([*acts, *[self.mark] * 4, *[self.undo] * 3, self.restart])
        before = self.teacher.library.timeline
        act()
        after = self.teacher.library.timeline
        if act not in (self.undo, self.restart) and after.index != before.index:
            self.past[self.at + 1 :] = [deepcopy(self.model)]
            self.at += 1

    def undo(self):
        by = self.random.choice([-1, -1, 1])
        if 0 <= self.at + by < len(self.past):
            self.teacher.undo(by)
            self.at += by
            self.model = deepcopy(self.past[self.at])

    def new_list(self):
        """Some leave and some join, and the rest may be shuffled and numbered anew."""
        random, old = self.random, self.model.pupils
        rows = [(child, pupil) for child, pupil in old.items() if random.random() < 0.8]
        for _ in range(random.randint(1, 3)):
            self.children += 1
            # No program could tell a newcomer from the one namesake who has just left.
            leaving = {pupil.name for child, pupil in old.items() if child not in dict(rows)}
            name = random.choice([each for each in NAMES if each not in leaving] or ["New"])
            rows.append((self.children, Pupil(name, str(100 + self.children))))
        if random.random() < 0.5:
            random.shuffle(rows)
            self.children += len(rows)
            first = 100 + self.children - len(rows) + 1
            rows = [(child, Pupil(p.name, str(first + at))) for at, (child, p) in enumerate(rows)]
        self.teacher.read_list("\n".join(f"{p.number}\t{p.name}" for _, p in rows))
        draft, members = self.teacher.draft, {each.key: each for each in self.state.roster}
        doubts = [line.entry for line in draft.lines if line.fate is Fate.IN_DOUBT]
        for (child, _), entry in zip(rows, draft.listed, strict=True):
            if entry in doubts:
                self.do(draft.identify, entry, members.get(self.keys.get(child)))
        self.keep_list(dict(rows))

    def edit_list(self):
        self.do(self.state.change_pupils)
        draft, pupils = self.teacher.draft, dict(self.model.pupils)
        child, entry = self.random.choice(list(zip(pupils, draft.listed, strict=True)))
        if len(pupils) > 1 and self.random.random() < 0.5:
            del pupils[child]
            self.do(draft.toggle_listed, entry)
        else:
            pupils[child] = Pupil(self.random.choice(NAMES), pupils[child].number)
            self.do(draft.edit, entry, pupils[child])
        self.keep_list(pupils)

    def keep_list(self, pupils):
        self.do(self.state.keep_list)
        self.model.pupils = pupils
        for child, member in zip(pupils, self.state.roster, strict=False):
            self.keys.setdefault(child, member.key)
        if len(self.keys) == len(pupils):  # The first list is where the term starts.
            self.restart()

    def wrong_numbers(self):
        return self.random.sample([1, 2, 3], self.random.randint(1, 3))

    def note(self, child, version, wrong):
        questions = self.state.editor.sheet.versions_of(self.state.sheet_number)[version]
        hands = {each.challenge: each.number not in wrong for each in questions}
        self.model.marks[child, self.state.paper_key, self.state.sheet_number] = hands

    def mark(self):
        place, child = self.random.choice(list(enumerate(self.model.pupils)))
        version, wrong = self.random.randrange(2), self.wrong_numbers()
        self.do(self.teacher.marking.select, place)
        self.teacher.enter(" ".join(["AB"[version], *map(str, wrong)]))
        self.note(child, version, wrong)

    def take_table(self):
        """It has a stranger, and an empty row for each child who has marks and is not in it."""
        lines = ["No.,Name,Version,Wrong", "999,Li,A,1"]
        for child, pupil in self.model.pupils.items():
            if self.random.random() < 0.5:
                version, wrong = self.random.randrange(2), self.wrong_numbers()
                lines.append(
                    f"{pupil.number},{pupil.name},{'AB'[version]},{' '.join(map(str, wrong))}"
                )
                self.note(child, version, wrong)
            elif (child, self.state.paper_key, self.state.sheet_number) in self.model.marks:
                lines.append(f"{pupil.number},{pupil.name},,")
        self.teacher.take("\n".join(lines))

    def swap(self):
        editor = self.state.editor
        self.do(editor.select, Spot(0, self.random.randrange(4), self.random.randrange(2)))
        self.do(
            *self.random.choice([(editor.swap,), (editor.move, 1), (editor.set_details, "", 2, ())])
        )

    def turn(self):
        papers = [each.key for each in self.teacher.library.of_kind(Kind.PAPER)]
        if len(papers) < 3:
            self.do(self.state.new_paper)
        else:
            self.do(self.state.open_paper, self.random.choice(papers), self.random.randrange(2))

    def drop(self):
        """It clears the open day's marks, or deletes the whole paper."""
        paper, days = self.state.paper_key, self.random.choice([[self.state.sheet_number], [0, 1]])
        if len(days) == 1:
            self.do(self.teacher.marking.clear)
        else:
            self.do(self.teacher.library.delete, paper)
        marks = self.model.marks.items()
        self.model.marks = {k: v for k, v in marks if not (k[1] == paper and k[2] in days)}

    def check(self):
        records = {each.key: each for each in self.teacher.file.read(list(Kind))}
        assert records == self.teacher.library.records
        present = [(each.key, each.pupil) for each in self.state.roster if not each.has_left]
        assert present == [(self.keys[child], pupil) for child, pupil in self.model.pupils.items()]
        children = {key: child for child, key in self.keys.items()}
        assert len(children) == len(self.keys)
        stored = {}
        for key in self.teacher.library.answers_of(self.state.class_key):
            (_, paper, day), member = split_key(key)
            given = stored_answers(records[key].body, 2, 3)
            questions = sheet_in(records[paper]).versions_of(day)[given.version]
            pairs = zip(questions, given.rulings, strict=True)
            stored[children[member], paper, day] = {
                q.challenge: r is Ruling.RIGHT for q, r in pairs
            }
        assert stored == self.model.marks
        report = class_report(records, self.state.class_key, never_cancelled)
        assert {
            (children[key], *each.sitting[1:]): round(3 * score / each.total)
            for each in report.papers
            for key, score in each.scores.items()
        } == {key: sum(hands.values()) for key, hands in self.model.marks.items()}


@pytest.mark.parametrize("seed", range(6))
def test_the_records_and_the_model_always_agree(tmp_path, seed):
    term = Term(tmp_path, seed)
    for _ in range(120):
        term.step()
        term.check()
