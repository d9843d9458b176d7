"""No click is ignored in silence."""

from cal24_gui.game.modes.state import Note
from cal24_gui.game.round.clicking import Key, accepts
from cal24_gui.game.round.round import Round


def nudge(before: Round, key: Key) -> Note | None:
    """What to say to a click that did not do what it was meant to."""
    if isinstance(key, str):
        return None if accepts(before, key) else Note.CARD_NEXT
    if accepts(before, key):
        return None if before.chosen in (None, key) or before.just_merged else Note.OPERATOR_NEXT
    return Note.CARD_USED if key in before.used else Note.OPERATOR_NEXT
