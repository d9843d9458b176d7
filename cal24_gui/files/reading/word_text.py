"""The text that a piece of a Word document shows, with its equations written on one line.

python-docx's own `text` leaves out equations, symbols, text boxes and tracked insertions.
"""

import re
from typing import Any

from cal24_gui.files.reading.word_fields import eq_text, fraction_text, grouped
from cal24_gui.solving.reading.grid import UNKNOWN_MARKUP

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
UNKNOWN_SIGN = "\ufffd"
EQ_FIELD = "eq"  # `word_markup` gives this tag to the equations of older Word and of WPS.

MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_BREAKS = {f"{W}p": "\n", f"{W}br": "\n", f"{W}cr": "\n", f"{W}tab": "\t"}
_NOT_SHOWN = ("}Fallback", "}moveFrom", "Pr")  # These are second copies, and properties.
_PLAIN_MATH = {"oMath", "oMathPara", "r", "e", "num", "den", "sup", "deg", "box", "borderBox"}
# The Symbol font has its own signs at these codes, and ASCII's digits and brackets at theirs.
_SYMBOL_FONT = dict(zip(b"\xb4\xb8\xd7\xd6\xae\xa7\xa8\xa9\xaa", "×÷⋅√→♣♦♥♠", strict=True))
_SYMBOL_FONT |= {code: chr(code) for code in b" !()*+,-./0123456789:;=[]{}"}
_SYMBOL_FONTS = {
    "Symbol": _SYMBOL_FONT,
    "Wingdings": dict(zip(b" \xfb\xfc\xfd\xfe", " ✗✓☒☑", strict=True)),
    "Wingdings 2": dict(zip(b" OPQRST", " ✗✓☒☑☒☒", strict=True)),
}
_PRIVATE_USE = 0xF000  # Word adds this to the code of a sign in a symbol font.


def text_of(parent: Any) -> str:
    text = ""
    for child in parent.iterchildren("*"):
        if child.tag == f"{MATH}f":
            text += _fraction(child, after_digit=text[-1:].isdigit())
        elif child.tag == EQ_FIELD:
            text += eq_text(child.get("code"), after_digit=text[-1:].isdigit())
        elif not child.tag.endswith(_NOT_SHOWN):
            text += _shown(child)
    return text


def _shown(element: Any) -> str:
    if element.tag.endswith("}t"):
        return _run_text(element.text or "", element.getparent())
    if element.tag == f"{W}sym":
        return _symbol(element.get(f"{W}font"), int(element.get(f"{W}char"), 16))
    if element.tag == f"{W}noBreakHyphen":
        return "-"
    if element.tag.endswith("}OLEObject") and element.get("ProgID", "").startswith("Equation"):
        return UNKNOWN_MARKUP
    if element.tag.startswith(MATH):
        return _equation(element)
    mark, inner = _BREAKS.get(element.tag, ""), text_of(element)
    return mark + inner + mark if inner else mark


def _run_text(text: str, run: Any) -> str:
    if (font := _property(run, f"{W}rPr/{W}rFonts", f"{W}ascii")) in _SYMBOL_FONTS:
        text = "".join(_symbol(font, ord(character)) for character in text)
    is_raised = _property(run, f"{W}rPr/{W}vertAlign", f"{W}val") == "superscript"
    return f"^{grouped(text)}" if is_raised and re.search(r"\d", text) else text


def _symbol(font: str, code: int) -> str:
    return _SYMBOL_FONTS.get(font, {}).get(code % _PRIVATE_USE, UNKNOWN_SIGN)


def _equation(element: Any) -> str:
    kind = element.tag.removeprefix(MATH)
    parts = [text_of(part) for part in element.iterfind(f"{MATH}e")]
    if kind in _PLAIN_MATH:
        return text_of(element)
    if kind == "d":
        opening = _property(element, f"{MATH}dPr/{MATH}begChr", f"{MATH}val", "(")
        closing = _property(element, f"{MATH}dPr/{MATH}endChr", f"{MATH}val", ")")
        between = _property(element, f"{MATH}dPr/{MATH}sepChr", f"{MATH}val", "|")
        return opening + between.join(parts) + closing
    if kind == "sSup":
        return f"{_part(element, 'e')}^{grouped(_part(element, 'sup'))}"
    if kind == "rad" and not _part(element, "deg"):
        return f"√{grouped(_part(element, 'e'))}"
    if kind == "eqArr":
        return "\n".join(parts)
    return UNKNOWN_MARKUP


def _fraction(element: Any, after_digit: bool) -> str:
    if _property(element, f"{MATH}fPr/{MATH}type", f"{MATH}val") == "noBar":
        return UNKNOWN_MARKUP
    return fraction_text(_part(element, "num"), _part(element, "den"), after_digit)


def _part(element: Any, name: str) -> str:
    return "".join(map(text_of, element.iterfind(f"{MATH}{name}")))


def _property(element: Any, path: str, attribute: str, default: str = "") -> str:
    found = element.find(path)
    return default if found is None else str(found.get(attribute, default))
