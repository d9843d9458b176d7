"""A worksheet as a .cal24 file: versioned JSON. A new field needs a new VERSION."""

import json
from pathlib import Path

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.typed_json import to_json
from cal24_gui.teach.papers.sheet import Sheet
from cal24_gui.teach.papers.stored import stored_sheet

SUFFIX = ".cal24"
VERSION = 3
_FORMAT = "cal24 sheet"
_MAX_MEGABYTES = 40


def sheet_json(sheet: Sheet) -> str:
    return to_json({"format": _FORMAT, "version": VERSION, "sheet": sheet})


def read_sheet(path: Path) -> Sheet:
    """Raises OSError, or a Refusal."""
    with path.open("rb") as file:
        data = file.read(_MAX_MEGABYTES * 1024 * 1024)
    try:
        whole = json.loads(data)
        is_ours = whole["format"] == _FORMAT
        is_newer = is_ours and whole["version"] > VERSION
        if is_ours and not is_newer:
            sheet = stored_sheet(json.dumps(whole["sheet"]))
            if sheet.is_sound:
                return sheet
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Refusal(Cause.NOT_A_SHEET) from error
    raise Refusal(Cause.NEWER_SHEET if is_newer else Cause.NOT_A_SHEET)
