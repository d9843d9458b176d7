r"""Writes an EQ field on one line. Older Word and WPS keep a fraction so: \f(8,3) is 8/3."""

import re

from cal24_gui.solving.reading.grid import UNKNOWN_MARKUP

_MAX_LENGTH = 2000
_FORMATTING = re.compile(r"\\\*\s*\w+")
_BRACKETS = re.compile(r"\\b\s*(?:\\[lrb]c\s*\\[][(){}]\s*)*(?=\()", re.I)
_CIRCLED = re.compile(r"\\o\s*\\ac\s*\(○[,;]\s*(\d+)\)", re.I)  # It numbers a question.
_FRACTION_OR_ROOT = re.compile(r"\\([fr])\s*\(", re.I)


def eq_text(code: str, after_digit: bool) -> str:
    """It works from the right, so that each switch has none left inside it."""
    text = _CIRCLED.sub(r"(\1)", _BRACKETS.sub("", _FORMATTING.sub("", code))).strip()
    if len(text) > _MAX_LENGTH:
        return UNKNOWN_MARKUP
    for switch in reversed(list(_FRACTION_OR_ROOT.finditer(text))):
        before = text[: switch.start()]
        match switch[1].lower(), *_arguments(text[switch.end() :]):
            case "f", [top, bottom], rest:
                is_mixed = before[-1].isdigit() if before else after_digit
                text = before + fraction_text(top, bottom, is_mixed) + rest
            case "r", [number] | ["" | "2", number], rest:
                text = f"{before}√{grouped(number)}{rest}"
    return UNKNOWN_MARKUP if "\\" in text else text


def fraction_text(top: str, bottom: str, after_digit: bool) -> str:
    """After a digit it makes a mixed number, which a bracket would turn into a product."""
    fraction = f"{grouped(top)}/{grouped(bottom)}"
    return f"又{fraction}" if after_digit else f"({fraction})"


def grouped(text: str) -> str:
    return text if text.isdecimal() else f"({text})"


def _arguments(text: str) -> tuple[list[str], str]:
    """Gives what stands before the closing bracket, parted at its commas, and what follows it."""
    arguments, depth = [""], 0
    for at, letter in enumerate(text):
        if letter == ")" and depth == 0:
            return [each.strip() for each in arguments], text[at + 1 :]
        if letter in ",;，" and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += letter
            depth += {"(": 1, ")": -1}.get(letter, 0)
    return [], text
