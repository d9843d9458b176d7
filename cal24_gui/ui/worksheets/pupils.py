"""A class's list: pasted, opened or typed, with what it changes."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QLineEdit

from cal24_gui.files.reading.any_file import SUFFIXES, read_class_grids
from cal24_gui.teach.classes.list_draft import Entry, Fate, Line, ListDraft
from cal24_gui.teach.classes.roster import Member
from cal24_gui.teach.papers.sheet import MAX_TITLE, VERSIONS
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.controls import button, lead_focus, set_role, show_text
from cal24_gui.ui.widgets.fields import show_values
from cal24_gui.ui.widgets.keyboard import TablePaste
from cal24_gui.ui.widgets.tables import Index
from cal24_gui.ui.worksheets.review import NAME, THIRD, Review, ReviewRow, pupil_menu
from cal24_gui.ui.worksheets.words import pupil_text
from cal24_gui.words.language import listed, tr
from cal24_gui.words.marks import how_list_was_read
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import printable

_TONES = {
    Fate.IN_DOUBT: "doubt",
    Fate.TAKES_A_NUMBER: "doubt",
    Fate.JOINS: "new",
    Fate.RETURNS: "new",
    Fate.LEAVES: "quiet",
    Fate.HAS_LEFT: "quiet",
}


class PupilsView(Review):
    def __init__(self, loop: QtLoop[Worksheets], services: Services) -> None:
        keep = button(tr("Keep this list"), self._keep, "primary")
        super().__init__(loop, tr("Version"), keep)
        self._drawn: tuple[ListDraft, object, list[Line]] | None = None
        self.name = QLineEdit(maxLength=MAX_TITLE)
        TablePaste(self.name, self.paste)
        self.name.setPlaceholderText(tr("The class's name, such as 3B"))
        self.name.setAccessibleName(self.name.placeholderText())
        self.name.textEdited.connect(lambda text: self.send(self.draft.set_name, text))
        ask = services.saver.ask_to_open
        opening = partial(ask, self, tr("Open a list…"), tr("Tables"), SUFFIXES, self.load)
        self.top.addWidget(self.name, 1)
        self.top.addWidget(button(tr("Paste"), self.paste))
        self.top.addWidget(button(tr("Open a file…"), opening))
        self._new = button(tr("A new pupil"), partial(self._identify, None), "small")
        self._same = pupil_menu(
            tr("The same child as"), lambda: self.draft.candidates(self.entry), self._identify
        )
        self._leaves = button("", lambda: self.send(self.draft.toggle_listed, self.entry), "small")
        for each in (self._new, self._same, self._leaves):
            self.choices.addWidget(each)
        self.choices.addStretch()
        self.choices.addWidget(button(tr("Add a pupil"), self._add, "small"))
        self.model.edited.connect(self._edited)
        self.table.clicked.connect(self._clicked)
        lead_focus(self, self.name)

    @property
    def draft(self) -> ListDraft:
        assert self.state.draft
        return self.state.draft

    @property
    def entry(self) -> Entry:
        return self.draft.lines[self.current].entry

    def commands(self) -> Commands:
        return {"paste": self.paste}

    def paste(self) -> None:
        self.load(QApplication.clipboard().text())

    def load(self, source: Path | str) -> None:
        self.send(self.draft.read, partial(read_class_grids, source))

    def draw(self) -> None:
        draft, drawn = self.draft, self._drawn
        if self.name.text().strip() != draft.name:
            show_values({self.name: draft.name})
        show_text(self.note, _note(draft))
        set_role(self.note, "warning" if draft.refusal else "muted")
        if not drawn or drawn[2] is not draft.lines:
            self._drawn = draft, draft.found, draft.lines
            is_new = not drawn or drawn[0] is not draft or drawn[1] is not draft.found
            self.show_rows([self._row(line) for line in draft.lines], is_new)
            self.summary.setText(_summary(draft))
            self.keep.setEnabled(draft.may_be_kept)

    def draw_choices(self) -> None:
        entry = self.entry if 0 <= self.current < len(self.draft.lines) else None
        is_listed = bool(entry and entry.is_listed)
        self.who.setText(pupil_text(entry.pupil) if entry else "")
        self._new.setVisible(
            bool(entry and is_listed and (entry.is_in_doubt or _is_renamed(entry)))
        )
        self._same.setVisible(bool(entry and is_listed and self.draft.candidates(entry)))
        self._leaves.setVisible(bool(entry))
        if entry and not entry.member:
            self._leaves.setText(tr("Remove"))
        else:
            self._leaves.setText(tr("Has left") if is_listed else tr("Is in the class"))

    @property
    def _versions(self) -> int:
        return max(2, self.state.editor.sheet.versions)

    def _row(self, line: Line) -> ReviewRow:
        entry, text = line.entry, _fate_text(line, self.draft)
        if line.is_repeated:
            text = f"{tr('The number is repeated.')} {text}"
        version = VERSIONS[entry.version % self._versions]
        cells = entry.pupil.number, printable(entry.pupil.name), version, text
        tone = _TONES.get(line.fate, "") if self.draft.old else ""
        return ReviewRow(cells, "doubt" if line.is_repeated else tone, entry.is_listed)

    def _add(self) -> None:
        self.table.setFocus()  # This ends the editing of another cell.
        self.send(self.draft.add)
        self.table.setCurrentIndex(self.model.index(len(self.draft.lines) - 1, NAME))
        self.table.edit(self.table.currentIndex())

    def _keep(self) -> None:
        self.table.setFocus()
        self.send(self.state.keep_list)

    def _edited(self, place: int, column: int, text: str) -> None:
        if self.state.draft:
            entry = self.draft.lines[place].entry
            old = entry.pupil
            pupil = replace(old, name=text) if column == NAME else replace(old, number=text)
            self.send(self.draft.edit, entry, pupil)

    def _clicked(self, index: Index) -> None:
        if index.column() == THIRD and self.entry.is_listed:
            self.send(self.draft.next_version, self.entry, self._versions)

    def _identify(self, member: Member | None) -> None:
        """It goes on to the next row that waits for an answer."""
        self.send(self.draft.identify, self.entry, member)
        for place, line in enumerate(self.draft.lines):
            if line.fate is Fate.IN_DOUBT:
                self.table.setCurrentIndex(self.model.index(place, NAME))
                break


def _is_renamed(entry: Entry) -> bool:
    return bool(entry.member and entry.member.pupil != entry.pupil)


def _note(draft: ListDraft) -> str:
    if draft.refusal:
        return refusal_text(draft.refusal)
    if draft.found:
        return " ".join(how_list_was_read(draft.found))
    if draft.old:
        return tr("Double-click a name or a number to change it, or paste the whole new list.")
    return tr("Paste the names, or open the register. They stay on this computer.")


def _fate_text(line: Line, draft: ListDraft) -> str:
    member = line.entry.member
    papers = draft.papers.get(member.key, 0) if member else 0
    match line.fate:
        case Fate.IN_DOUBT:
            return tr("Which child is it? Choose below.")
        case Fate.TAKES_A_NUMBER if line.other:
            text = tr("Joins. {name} had this number")
            return text.format(name=printable(line.other.name))
        case Fate.JOINS if draft.old:
            return tr("Joins")
        case Fate.LEAVES if papers:
            return tr("Leaves. Marks on %n paper(s) are kept", None, papers)
        case Fate.LEAVES:
            return tr("Leaves")
        case Fate.RETURNS:
            return tr("Comes back, with their marks")
        case Fate.CHANGES if member:
            return tr("The same child as {pupil}").format(pupil=pupil_text(member.pupil))
        case Fate.HAS_LEFT:
            return tr("Has left")
    return ""


def _summary(draft: ListDraft) -> str:
    fates, pupils = draft.fates, tr("%n pupil(s)", None, len(draft.listed))
    joining = fates[Fate.JOINS] + fates[Fate.TAKES_A_NUMBER] + fates[Fate.RETURNS]
    staying = fates[Fate.STAYS] + fates[Fate.CHANGES]
    leaving, asking = fates[Fate.LEAVES], fates[Fate.IN_DOUBT]
    parts = [
        (staying, tr("%n stay(s)", None, staying)),
        (joining, tr("%n join(s)", None, joining)),
        (leaving, tr("%n leave(s)", None, leaving)),
        (asking, tr("%n to choose", None, asking)),
    ]
    changes = listed(text for count, text in parts if count)
    return tr("{pupils}: {changes}").format(pupils=pupils, changes=changes) if draft.old else pupils
