"""Reads a sheet from the JSON that this release, or an earlier one, stored."""

import json

from cal24_gui.core.typed_json import from_json
from cal24_gui.teach.papers.sheet import Sheet


def stored_sheet(text: str) -> Sheet:
    """Raises ValueError. Sheets up to 1.2.0 have three fields more, which are dropped here."""
    try:
        fields = json.loads(text)
        fields.pop("generator", None)
        fields.get("look", {}).pop("short_footer", None)
        for section in fields["sections"]:
            section.pop("off_code", None)
    except (TypeError, KeyError, AttributeError, RecursionError) as error:
        raise ValueError("not a sheet") from error
    return from_json(Sheet, json.dumps(fields))
