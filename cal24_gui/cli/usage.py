"""Translates what click itself says about the use of a command.

click asks gettext, which follows only the environment and would need a second kind of translation
file. So its modules are given these functions instead, which ask Cal24's own translations.
"""

import re

from click import core, exceptions, formatting, parser, types

from cal24_gui.words.language import tr


def tr_later(text: str) -> str:
    """Marks a text for lupdate, where it is written before the language is known."""
    return text


_AS_CLICK_HAS_THEM = (
    tr_later("Usage:"),
    tr_later("Try '{command} {option}' for help."),
    tr_later("Error: {message}"),
    tr_later("Aborted!"),
    tr_later("No such command {name!r}."),
    tr_later("No such option {name!r}."),
    tr_later("Did you mean {possibility}?"),
    tr_later("(Did you mean one of: {possibilities}?)"),
    tr_later("Missing argument"),
    tr_later("Missing option"),
    tr_later("Got unexpected extra argument ({args})"),
    tr_later("Got unexpected extra arguments ({args})"),
    tr_later("Option {name!r} requires an argument."),
    tr_later("Option {name!r} does not take a value."),
    tr_later("Invalid value for {param_hint}: {message}"),
    tr_later("{value!r} is not one of {choices}."),
    tr_later("{value} is not in the range {range}."),
)

# Each of click's sentences stands beside the one that is translated for it.
SENTENCES = {text: text for text in _AS_CLICK_HAS_THEM} | {
    # click would fill these two in with the English name of a type.
    "{value!r} is not a valid {number_type}.": tr_later("{value!r} is not a whole number."),
    "{name} {filename!r} is not readable.": tr_later("{filename!r} is not readable."),
    # click 8.2 words these two differently.
    "No such option: {name}": "No such option {name!r}.",
    "(Possible options: {possibilities})": "(Did you mean one of: {possibilities}?)",
}


def translate_click() -> None:
    for module in (core, exceptions, formatting, parser, types):
        vars(module).update(_=_gettext, ngettext=_ngettext)


def _gettext(text: str) -> str:
    """In English, click keeps its own wording."""
    ours = SENTENCES.get(text)
    return tr(ours) if ours and tr(ours) != ours else text


def _ngettext(one: str, many: str, count: int) -> str:
    return _gettext(one if count == 1 else many)


def placeholder_text(text: str) -> str:
    """Translates the capitals in a piece of the usage line, such as "[CARDS]..."."""
    names = {
        "OPTIONS": tr("OPTIONS", "in the usage line"),
        "COMMAND": tr("COMMAND", "in the usage line"),
        "ARGS": tr("ARGS", "in the usage line"),
        "CARDS": tr("CARDS", "in the usage line"),
        "ANSWER": tr("ANSWER", "in the usage line"),
        "ANSWERS": tr("ANSWERS", "in the usage line: a table of them"),
    }
    return re.sub("[A-Z]+", lambda word: names.get(word[0], word[0]), text)
