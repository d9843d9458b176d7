"""Tidies a Word document before it is read, so that its elements hold what its pages show."""

import re
from collections.abc import Iterator
from typing import Any

from cal24_gui.files.reading.word_text import EQ_FIELD, MATH, W

_NOT_MEANT = "vanish", "strike", "dstrike"
_MAX_STYLES = 20  # A style is based on at most this many others. A damaged file may have a loop.


def drop_unshown_text(body: Any, styles: Any) -> bool:
    """Takes out the runs that are hidden or struck out, and tells whether they held any text."""
    by_name = {style.get(f"{W}styleId"): style for style in styles.iter(f"{W}style")}
    had_text = False
    for paragraph in list(body.iter(f"{W}p")):
        inherited = list(_properties(paragraph.find(f"{W}pPr/{W}pStyle"), by_name))
        for run in list(paragraph.iter("{*}r")):
            of_style = _properties(run.find(f"{W}rPr/{W}rStyle"), by_name)
            properties = [*run.iterfind(f"{W}rPr"), *of_style, *inherited]
            if any(_is_on(name, properties) for name in _NOT_MEANT):
                had_text |= any((text.text or "").strip() for text in run.iter("{*}t"))
                _remove(run)
    return had_text


def _remove(run: Any) -> None:
    """An equation or a field goes with the last of its text, or its empty frame would be read."""
    gone = run
    for frame in run.iterancestors():
        if not (frame.tag.startswith(MATH) or frame.tag == f"{W}fldSimple"):
            break
        if len(list(frame.iter("{*}r"))) == 1:
            gone = frame
    if (parent := gone.getparent()) is not None:
        parent.remove(gone)


def gather_eq_fields(body: Any) -> None:
    """A field's code may be spread over several runs. Its first run becomes the whole field."""
    for field in list(body.iter(f"{W}fldSimple")):
        _make_eq_field(field, field.get(f"{W}instr", ""))
    code: list[Any] = []
    for element in list(body.iter(f"{W}fldChar", f"{W}instrText")):
        if element.tag == f"{W}instrText":
            code.append(element)
        elif code:
            _make_eq_field(code[0].getparent(), "".join(each.text or "" for each in code))
            code = []


def _make_eq_field(element: Any, code: str) -> None:
    if equation := re.fullmatch(r"\s*EQ\b(.*)", code, re.I | re.S):
        element.clear()
        element.tag = EQ_FIELD
        element.set("code", equation[1])


def _properties(reference: Any, styles: dict[str, Any]) -> Iterator[Any]:
    """Yields the run properties of a style, and then of those that it is based on."""
    for _ in range(_MAX_STYLES):
        if reference is None or (style := styles.get(reference.get(f"{W}val"))) is None:
            return
        yield from style.iterfind(f"{W}rPr")
        reference = style.find(f"{W}basedOn")


def _is_on(name: str, properties: list[Any]) -> bool:
    """The first of them that names it decides."""
    for each in properties:
        if (switch := each.find(f"{W}{name}")) is not None:
            return switch.get(f"{W}val") not in ("0", "false", "off")
    return False
