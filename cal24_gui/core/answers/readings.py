"""Rewrites what a pupil has written as bare arithmetic, for the checker to judge.

A rewritten piece is padded to its old length, so that the place of a fault stays true.
"""

import re
from collections.abc import Callable
from unicodedata import normalize

from cal24_gui.core.cards import to_half_width

_RESULT = r"=\s*[-−]?\d+(?:[./]\d+)?"
_CALCULATION = r"\s*(?:\(|[\d.]+\s*[^\d\s.,;。=)])"
_DIGITS = "零一二三四五六七八九"
_NUMERAL = "[一二三四五六七八九]?十[一二三四五六七八九]?|[零一二两三四五六七八九]"

_FRACTION = r"\\[dt]?frac\s*(\{[^{}]*\}|\d)\s*(\{[^{}]*\}|\d)"
_GROUP = r"(?:\\(?:boxed|text|mathbf)|(?<=[\^t]))\{([^{}]*)\}"
_CHAT_MARKUP = {
    r"\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|[bB]igg?[lr]?|quad|displaystyle)(?![a-z])": "",
    r"\\\\": ",",
    r"\\[][(),;:! ]|[$`&]|\\(?=[*{}]|sqrt)": "",
    r"\\(?:times|cdot)": "×",
    r"\\div": "÷",
    "🟰": "=",
    r"[\"'“”„‘’«»「」『』]": "",
    "(?!🔟)[❤⭐✨☺✅☑\U0001f300-\U0001f6ff\U0001f900-\U0001faff]": "",  # These are emoji.
    r"(?<![\d)])\*\*(?=\S)(.*?\S)\*\*(?![\d(])": r"  \1",
}
_WORDS = {
    rf"(?:第\s*[\d{_DIGITS}]\s*[步种]|(?:步骤|方法|解法)\s*[\d{_DIGITS}])\s*[:.、)]?": ",",
    r"\b(?:step|way)\s*\d\s*[:.)]?": ",",
    r"(?:综合算式|算式|列式|答案|答|解|结果)[是为]?\s*:?": ",",
    r"\b(?:the )?(?:answer|solution)(?: is)?\s*:?": ",",
    r"首先|然后|接着|最后|所以|因为|或者|[先再即或用算把]": ",",
    r"\b(?:first|then|next|finally|and|so|because|or)\b": ",",
    r"\bplus\b": "+",
    r"\bminus\b": "−",
    r"\btimes\b": "×",
    r"\bdivided by\b": "÷",
    r"\b(?:equals|makes|gives|is)\b": "=",
    # A note of the numbers that are left is no part of the calculation.
    r"\(\s*(?:left|remaining|还?剩[下余]?)[\d\s:,、和/.−-]*\)": ",",
    r"(?:\bleft|\bremaining|还?剩[下余]?)[\d\t :,、和/]*?(?=[,;。\n]\s*[\d(]+[^\d\s,;。]|$)": ",",
    r"(?<=\d)\s*点": "",
}
_PUNCTUATION = {
    rf"({_RESULT})\s*!+(?=\s*(?:[,;。\n]|$))": r"\1",
    rf"({_RESULT})\s*(?:→|⇒|➡|->|=>)": r"\1,",
    r"→|⇒|➡|->|=>": "=",
    # A bracket that holds an = holds a whole step.
    r"\(((?:[^()=]|\([^()=]*\))+=(?:[^()=]|\([^()=]*\))+)\)": r",\1,",
}
_BULLETED = r"(?:[^\S\n]*[-*•] .*(?:\n+|$)){2,}"
_STEP_NUMBER = (
    r"(?:^|(?<=[\n,;。])|(?<=\d\s)|(?<=\d\.\s))\s*(\d)[.)、:]|(?:^|(?<=[\d\n,;。]))\s*\((\d)\)"
)
_STEP_END = rf"({_RESULT}\s*)[、.:/|](?={_CALCULATION})"
_THOUSANDS = r"(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)"
_COPIED_CARDS = r"^\s*(?:[\dAJQK]+[ ,、]+){2,7}[\dAJQK]+ *[:\n]"


def as_arithmetic(answer: str) -> str:
    """Takes away the markup, words and punctuation that have only one reading."""
    text = to_half_width(answer)
    while (plainer := _without_commands(text)) != text:
        text = plainer
    if re.fullmatch(_BULLETED, text):
        text = _padded(r"(?m)^\s*[-*•]", "", text)
    for pattern, plain in (_CHAT_MARKUP | _WORDS).items():
        text = _padded(pattern, plain, text)
    text = with_digits(text)
    for pattern, plain in _PUNCTUATION.items():
        text = _padded(pattern, plain, text)
    return text


def with_steps_parted(text: str) -> str:
    """Gives the reading in which (2) numbers a step and 、 ends one. Both may be arithmetic too."""
    text = _padded(_COPIED_CARDS, "", text)
    steps = 0

    def without_number(match: re.Match[str]) -> str:
        nonlocal steps
        number = int(match[1] or match[2])
        if number not in (1, steps + 1):
            return match[0]
        steps = number
        return ","

    unnumbered = _padded(_STEP_NUMBER, without_number, text)
    if steps < 2:  # One number alone may as well be a card, unless its mark is no operator.
        unnumbered = _padded(r"^\s*\d+(?:\)|\.(?=[\s(]))", "", text)
    return _padded(_STEP_END, r"\1,", unnumbered)


def without_thousands_commas(text: str) -> str:
    """Gives the reading in which 1,200 is one number. The comma may also part two steps."""
    return _padded(_THOUSANDS, lambda number: number[0].replace(",", ""), text)


def without_first_number(text: str) -> str:
    """Gives the reading in which the text starts with the number of its question."""
    return _padded(r"^\s*(?:\d+[.、:]|\(\d+\))", "", text)


def _without_commands(text: str) -> str:
    """Rewrites the innermost LaTeX commands that take arguments."""
    text = _padded(_GROUP, _as_bracket, text)
    return _padded(_FRACTION, _as_division, text)


def _as_bracket(group: re.Match[str]) -> str:
    return group[1] if group[0].startswith("\\") else f"({group[1]})"


def _as_division(fraction: re.Match[str]) -> str:
    top, bottom = (side.strip("{} ") for side in fraction.groups())
    if not (top.isdigit() and bottom.isdigit()):
        return f"(({top})÷({bottom}))"
    is_mixed = fraction.string[: fraction.start()][-1:].isdigit()
    return f"又{top}/{bottom}" if is_mixed else f"({top}/{bottom})"


def with_digits(text: str) -> str:
    """Reads Chinese numerals, and the times tables as they are chanted, such as 四六二十四."""
    digit = f"[{_DIGITS[1:]}]"
    text = re.sub(rf"(?<![\d十])({digit})({digit})得?(?=[\d十]|{digit})", r"\1×\2=", text)
    text = re.sub(rf"({_NUMERAL})分之({_NUMERAL})", r"\2/\1", text)
    text = re.sub(r"(\d?)又?([¼-¾⅐-⅞])", _as_fraction, text)
    # Between two digits, 十, 一 and 二 are the +, − and = of handwriting.
    return _padded(rf"(?<![\d)])(?:{_NUMERAL})(?![\d(])", _as_number, text)


def _as_fraction(match: re.Match[str]) -> str:
    whole, fraction = match[1], normalize("NFKC", match[2]).replace("⁄", "/")
    return f"{whole}又{fraction}" if whole else f"({fraction})"


def _as_number(numeral: re.Match[str]) -> str:
    tens, ten, units = numeral[0].replace("两", "二").rpartition("十")
    value = _DIGITS.index(units or "零")
    if ten:
        value += 10 * _DIGITS.index(tens or "一")
    return str(value)


def _padded(pattern: str, plain: str | Callable[[re.Match[str]], str], text: str) -> str:
    def rewritten(match: re.Match[str]) -> str:
        new = match.expand(plain) if isinstance(plain, str) else plain(match)
        return new.ljust(len(match[0]))

    return re.sub(pattern, rewritten, text, flags=re.I)
