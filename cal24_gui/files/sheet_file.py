"""A worksheet as a .cal24 file: versioned JSON. A change to its fields needs a new VERSION."""

import json
import re
from dataclasses import replace
from pathlib import Path

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.teach import sheet as limits
from cal24_gui.teach.generator import GENERATOR, MAX_CODE, MAX_QUESTIONS
from cal24_gui.teach.sheet import Section, Sheet, dealt

SUFFIX = ".cal24"
VERSION = 1
_FORMAT = "cal24 sheet"
_MAX_MEGABYTES = 40
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def sheet_json(sheet: Sheet) -> str:
    return to_json({"format": _FORMAT, "version": VERSION, "sheet": sheet})


def read_sheet(path: Path) -> Sheet:
    """Raises OSError, or a Refusal."""
    with path.open("rb") as file:
        data = file.read(_MAX_MEGABYTES * 1024 * 1024)
    try:
        whole = json.loads(data)
        if whole["format"] != _FORMAT:
            raise Refusal(Cause.NOT_A_SHEET)
        if whole["version"] > VERSION:
            raise Refusal(Cause.NEWER_SHEET)
        sheet = from_json(Sheet, json.dumps(whole["sheet"]))
        is_sound = _is_sound(sheet)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        if isinstance(error, Refusal) and error.cause is Cause.NEWER_SHEET:
            raise
        raise Refusal(Cause.NOT_A_SHEET) from error
    if not is_sound:
        raise Refusal(Cause.NOT_A_SHEET)
    return sheet


def with_code_checked(sheet: Sheet, check_cancelled: CancelCheck) -> Sheet:
    """The file may have been changed in an editor, and must not print a code that is untrue."""
    if _code_holds(sheet, check_cancelled):
        return sheet
    return sheet.with_section(0, replace(sheet.sections[0], off_code=True))


def _code_holds(sheet: Sheet, check_cancelled: CancelCheck) -> bool:
    if not (sheet.has_code and sheet.is_dealt):
        return True
    try:
        return (
            dealt(sheet.undealt(), check_cancelled).sections[0].printings
            == sheet.sections[0].printings
        )
    except Refusal:
        return False


def _is_sound(sheet: Sheet) -> bool:
    return (
        1 <= len(sheet.sections) <= limits.MAX_SECTIONS
        and 1 <= sheet.versions <= len(limits.VERSIONS)
        and 1 <= sheet.sheets <= limits.MAX_SHEETS
        and 0 <= sheet.minutes <= limits.MAX_MINUTES
        and len(sheet.title) <= limits.MAX_TITLE
        and len(sheet.instructions) <= limits.MAX_INSTRUCTIONS
        and len(sheet.code) <= MAX_CODE
        and not _LONE_SURROGATE.search(sheet.title + sheet.instructions + sheet.code)
        and sheet.options.paper in limits.PAPERS
        and sheet.generator == GENERATOR
        and all(_is_sound_section(section, sheet.printing_count) for section in sheet.sections)
        and all(hand.values for hand in sheet.hands())
        and all(card.is_real for hand in sheet.hands() for card in hand.cards)
    )


def _is_sound_section(section: Section, printings: int) -> bool:
    lengths = {len(printing) for printing in section.printings}
    return (
        1 <= section.count <= MAX_QUESTIONS
        and 0 <= section.points <= limits.MAX_POINTS
        and LEVELS[0] <= section.levels[0] <= section.levels[1] <= LEVELS[-1]
        and len(section.printings) in (0, printings)
        and len(lengths) <= 1
        and all(1 <= length <= MAX_QUESTIONS for length in lengths)
    )
