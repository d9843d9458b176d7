"""No click is ignored in silence."""

from cal24_gui.play.modes.state import FeedbackKind
from cal24_gui.play.round.clicking import Key, accepts
from cal24_gui.play.round.round import Round


def nudge(before: Round, key: Key) -> FeedbackKind | None:
    """What to say to a click that did not do what it was meant to."""
    if isinstance(key, str):
        return None if accepts(before, key) else FeedbackKind.CARD_NEXT
    if accepts(before, key):
        return (
            None
            if before.chosen in (None, key) or before.just_merged
            else FeedbackKind.OPERATOR_NEXT
        )
    return FeedbackKind.CARD_USED if key in before.used else FeedbackKind.OPERATOR_NEXT
