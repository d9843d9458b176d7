"""A table of marks before it is kept: whose each row is, and what it would do."""

from dataclasses import replace
from functools import partial

from cal24_gui.core.presets import preset_name
from cal24_gui.teach.classes.import_review import Effect, ImportReview, ImportRow
from cal24_gui.teach.classes.marks import Marked
from cal24_gui.teach.classes.roster import Member
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.controls import button, label, show_text
from cal24_gui.ui.worksheets.columns_dialog import ask_for_columns
from cal24_gui.ui.worksheets.review import Review, ReviewRow, pupil_menu
from cal24_gui.ui.worksheets.words import pupil_text
from cal24_gui.words.language import listed, tr
from cal24_gui.words.marks import how_it_was_read
from cal24_gui.words.rules import preset_titles
from cal24_gui.words.sheet import DOT, printable, printing_name, title

_TONES = {Effect.NOBODY: "doubt", Effect.REPLACES: "doubt", Effect.NOTHING: "quiet"}


class TableReview(Review):
    def __init__(self, loop: QtLoop[Worksheets]) -> None:
        keep = button(tr("Keep these marks"), partial(loop.send, loop.state.keep_table), "primary")
        super().__init__(loop, tr("Score"), keep)
        self._drawn: tuple[ImportReview, int, object] | None = None
        self.heading = label(role="title", wrap=True)
        self.top.addWidget(self.heading, 1)
        columns = partial(ask_for_columns, self.state.importer, self.send, self)
        self.top.addWidget(button(tr("Columns…"), columns))
        self._this_is = pupil_menu(tr("This is…"), lambda: self.review.candidates, self._give)
        self._add = button(tr("Add to the class"), self._add_to_class, "small")
        self._leave_out = button(tr("Leave out"), partial(self._give, None), "small")
        for each in (self._this_is, self._add, self._leave_out):
            self.choices.addWidget(each)
        self.choices.addStretch()

    @property
    def review(self) -> ImportReview:
        assert self.state.review
        return self.state.review

    @property
    def row(self) -> ImportRow:
        return self.review.rows[self.current]

    def draw(self) -> None:
        review, drawn = self.review, self._drawn
        if drawn and drawn[:2] == (review, review.revision) and drawn[2] is review.marks:
            return
        self._drawn = review, review.revision, review.marks
        marked = review.marks.pupils if review.marks else [None] * len(review.rows)
        rows = list(map(_row, review.rows, marked))
        self.show_rows(rows, is_new=not drawn or drawn[0] is not review)
        self.heading.setText(tr("Marks for {paper}").format(paper=_paper_name(review)))
        show_text(self.note, _note(review))
        self.summary.setText(_summary(review))
        self.keep.setEnabled(bool(review.changing))

    def draw_choices(self) -> None:
        row = self.row if 0 <= self.current < len(self.review.rows) else None
        self.who.setText(pupil_text(row.pupil) if row else "")
        self._this_is.setVisible(bool(row and self.review.candidates))
        self._add.setVisible(bool(row and not row.member))
        self._leave_out.setVisible(bool(row and row.member))

    def _give(self, member: Member | None) -> None:
        self.send(self.review.give, self.row, member)

    def _add_to_class(self) -> None:
        self.send(self.review.add_to_class, self.row)


def _row(row: ImportRow, marked: Marked | None) -> ReviewRow:
    score = f"{marked.score:g}" if marked and marked.marks else ""
    parts = [
        {
            Effect.NOBODY: tr("Matches nobody, so it is left out"),
            Effect.REPLACES: tr("Replaces marks"),
            Effect.NEW: tr("New marks"),
            Effect.NOTHING: tr("Nothing changes"),
        }[row.effect]
    ]
    if row.member and row.member.pupil != row.pupil:
        parts.append(pupil_text(row.member.pupil))
    if row.is_empty:
        parts.append(tr("the row is empty"))
    number, name = row.pupil.number, printable(row.pupil.name)
    cells = number, name, tr("absent") if row.result.absent else score, DOT.join(parts)
    return ReviewRow(cells, _TONES.get(row.effect, ""))


def _paper_name(review: ImportReview) -> str:
    sitting, sheet, _ = review.subject
    day = (
        printing_name(replace(sheet, versions=1), sitting.sheet_number) if sheet.sheets > 1 else ""
    )
    return DOT.join(filter(None, [title(sheet)[:40], day]))


def _note(review: ImportReview) -> str:
    notes = []
    if review.marks and review.marks.use_other_cards:
        notes.append(tr("Most answers use other cards. Is this the right sheet and version?"))
    if not review.table.source.sheet:
        rules = preset_titles()[preset_name(review.subject.sheet.sections[0].variant)]
        notes.append(tr("Its hands make a new paper, under {rules} rules.").format(rules=rules))
    if not review.subject.roster:
        notes.append(tr("Its names make a new class."))
    return " ".join([*notes, *how_it_was_read(review.table)])


def _summary(review: ImportReview) -> str:
    counts = review.effects
    parts = {
        Effect.NEW: tr("%n new", None, counts[Effect.NEW]),
        Effect.REPLACES: tr("%n replaced", None, counts[Effect.REPLACES]),
        Effect.NOTHING: tr("%n unchanged", None, counts[Effect.NOTHING]),
        Effect.NOBODY: tr("%n match(es) nobody", None, counts[Effect.NOBODY]),
    }
    return listed(text for effect, text in parts.items() if counts[effect])
