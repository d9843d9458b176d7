"""A teacher at Worksheets with no window. The library is kept in a real file."""

from datetime import datetime, timedelta
from functools import partial
from itertools import count
from random import Random

from runner import Harness

from cal24_gui.core.library import Kind, Library
from cal24_gui.core.presets import Variant
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.teach.papers.sheet import Section, Sheet
from cal24_gui.teach.worksheets import Worksheets

CLASSIC = Variant()
HANDS = tuple(map(CLASSIC.challenge, [(3, 8, 8, 9), (1, 5, 5, 5), (4, 4, 7, 8), (1, 1, 4, 6)]))
SHEET = Sheet((Section(CLASSIC, 4, points=5, printings=(HANDS,), edited=True),), "A")
RIGHT = "3×8×(9-8)"
_SEEDS = count()


class Teacher(Harness):
    """Each is one window. Its saves are written as they are asked for, and heard of afterwards."""

    def __init__(self, folder, sheet=SHEET):
        self.file, self.heard, random = LibraryFile(folder), [], Random(next(_SEEDS))
        self.library = Library(self.read, self.write, self.now, random)
        self.read()
        super().__init__(Worksheets(self.library, lambda: sheet, lambda *_: ["page"], random))
        self.editor = self.state.editor
        self.do(lambda: None)

    def now(self):
        return datetime(2027, 1, 1) + timedelta(seconds=next(_SEEDS))

    def read(self):
        self.library.refresh(self.file.read(list(Kind)))

    def write(self, changes):
        self.heard.append((changes, self.file.write(changes)))

    def do(self, event, *arguments, settle=True):
        super().do(event, *arguments, settle=settle)
        while self.heard:
            super().do(self.library.note_written, *self.heard.pop(0), settle=settle)

    def read_list(self, text, is_new=False):
        self.do(
            self.state.new_class if is_new or not self.state.class_key else self.state.change_pupils
        )
        self.do(self.draft.read, partial(read_class_grids, text))

    def keep_list(self, text, is_new=False):
        self.read_list(text, is_new)
        self.do(self.draft.set_name, "3B")
        self.do(self.state.keep_list)
        assert not self.draft

    def enter(self, *lines):
        for line in lines:
            self.do(self.marking.enter, line)

    def paste(self, text, settle=True):
        self.do(
            self.state.open_table, "form", partial(read_class_grids, text), CLASSIC, settle=settle
        )

    def take(self, text):
        self.paste(text)
        self.do(self.state.keep_table)
        self.do(self.state.cancel)

    def undo(self, by=-1):
        self.do(self.state.undo_or_redo, by)

    @property
    def draft(self):
        return self.state.draft

    @property
    def review(self):
        return self.state.review

    @property
    def by_number(self):
        return {str(each.pupil): each.score for each in self.marking.marks.marked}

    def names(self, kind):
        return [record.name for record in self.library.of_kind(kind)]

    @property
    def marking(self):
        return self.state.marking

    @property
    def scores(self):
        return {each.pupil.name: each.score for each in self.marking.marks.marked}
