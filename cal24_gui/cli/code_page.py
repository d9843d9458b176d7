"""On Windows, `more` and PowerShell decode a pipe with the console's code page, not as UTF-8."""

import codecs
import io
import json
import os
import stat
import sys
from typing import BinaryIO, TextIO, cast

# These stand in for Cal24's own signs where a code page lacks them.
_PLAIN_SIGNS = dict(zip("−×÷·“”", '-*/-""', strict=True))
_PLAIN_SIGNS |= {"√": "sqrt", "→": "->", "±": "+-", "…": "..."}


def set_encoding(stream: TextIO) -> None:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=_code_page(stream) or "utf-8", errors="cal24-plain")


def recoded(stream: TextIO, format_name: str) -> BinaryIO:
    """Gives a stream that takes UTF-8. CSV keeps that, since its byte-order mark says so."""
    if format_name == "csv" or codecs.lookup(stream.encoding).name == "utf-8":
        return stream.buffer
    encoding, errors = stream.encoding, "cal24-plain"
    if format_name == "json":  # In ASCII, it is the same in every code page and in UTF-8.
        encoding, errors = "ascii", "cal24-json"
    return cast(BinaryIO, codecs.EncodedFile(stream.buffer, "utf-8", encoding, errors))


def _code_page(stream: TextIO) -> str | None:
    """A windowed program has no console, but its pipe ends in one with the system's code page."""
    if sys.platform == "win32" and stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode):
        from ctypes import windll

        return f"cp{windll.kernel32.GetConsoleOutputCP() or windll.kernel32.GetOEMCP()}"
    return None


def _as_plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    return _PLAIN_SIGNS.get(sign) or ascii(sign)[1:-1], error.start + 1


def _as_json_escapes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


codecs.register_error("cal24-plain", _as_plain_signs)
codecs.register_error("cal24-json", _as_json_escapes)
