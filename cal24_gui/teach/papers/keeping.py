"""What may change on a paper that has marks."""

from collections.abc import Iterable

from cal24_gui.core.cards import Challenge
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.teach.papers.sheet import Sheet


def marks_alike(old: Sheet, new: Sheet) -> bool:
    """Tells whether the two have the same questions for the same points."""

    def layout(sheet: Sheet) -> object:
        return sheet.versions, [(each.printings, each.points) for each in sheet.sections]

    return layout(old) == layout(new)


def require_same_questions(old: Sheet, new: Sheet, marked_sheets: Iterable[int]) -> None:
    """Marks belong to the questions that were printed, so a sheet that has any is fixed."""
    for number in sorted(marked_sheets):
        if _hands(new, number) != _hands(old, number):
            if old.sheets > 1:
                raise Refusal(Cause.DAY_HAS_MARKS, number=number + 1)
            raise Refusal(Cause.PAPER_HAS_MARKS)


def points_of(sheet: Sheet) -> list[int]:
    return [question.points for question in sheet.questions(0)]


def _hands(sheet: Sheet, sheet_number: int) -> list[list[Challenge]]:
    if not sheet.is_dealt or sheet_number >= sheet.sheets:
        return []
    return [[each.challenge for each in version] for version in sheet.versions_of(sheet_number)]
