"""A player's history, as a table to export."""

from collections.abc import Iterator, Sequence

from cal24_gui.core.cards import hand_text
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.play.results import DAILY, LESSON
from cal24_gui.store.rows import Entry
from cal24_gui.words.game import mode_names, outcome_text
from cal24_gui.words.language import tr


def history_document(entries: list[Entry]) -> Document:
    return Document(Content.HISTORY, _history_rows(entries))


def _history_rows(entries: list[Entry]) -> Iterator[Sequence[object]]:
    yield (
        *(tr("Finished"), tr("Mode"), tr("Hand"), tr("Target"), tr("Level"), tr("Result")),
        *(tr("Seconds"), tr("Wrong answers"), tr("Hints"), tr("Your answer")),
    )
    modes = mode_names() | {LESSON: tr("Learn"), DAILY: tr("Daily")}
    for _, finished, result in entries:
        when = f"{finished:%Y-%m-%d %H:%M:%S}"
        hand = hand_text(result.challenge.ranks), result.challenge.target, result.level
        effort = result.seconds, result.tries, result.hints
        mode = modes.get(result.mode, "")
        yield when, mode, *hand, outcome_text(result.outcome), *effort, result.answer
