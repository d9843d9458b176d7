"""What the table says, for any state of a mode."""

from cal24_gui.core.reasons import Refusal
from cal24_gui.core.techniques.ladder import technique_of
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.duel import Duel
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.practice import Practice
from cal24_gui.play.modes.state import Feedback, FeedbackKind, Phase
from cal24_gui.play.round.round import Round
from cal24_gui.words.game import level_names
from cal24_gui.words.hints import hint_text, too_soon_text
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, joined, phrase
from cal24_gui.words.reasons import refusal_text, verdict_text
from cal24_gui.words.techniques import technique_names, walk_text


def table_text(mode: Mode) -> str:
    """The news if there is any, or else what to do next."""
    hand, news = mode.hand, mode.news
    if news and news.cause:
        return refusal_text(Refusal(news.cause))
    if not hand:
        return ""
    if isinstance(mode, Duel):
        return _duel_text(mode, hand)
    if hand.walk:
        return walk_text(hand.walk)
    if news:
        return _milestone(mode) or _news_text(news, hand)
    if hand.coaching.on_show:
        return hint_text(hand.coaching, hand.round)
    return _prompt(hand.round)


def stands_out(mode: Mode) -> bool:
    """Whether `table_text` is more than the usual prompt."""
    hand = mode.hand
    return bool(mode.news or (hand and (hand.walk or hand.coaching.on_show)))


def duellist(duel: Duel, player: int | None) -> str:
    return duel.names[player or 0] or (tr("Player 2") if player == 1 else tr("Player 1"))


def _milestone(mode: Mode) -> str:
    """In the place of the count of ways."""
    if not (isinstance(mode, Practice) and mode.hand and mode.news):
        return ""
    if level := mode.level_gained:
        then = tr("You have gone up a level: {level}!").format(level=level_names()[level])
    elif streak := mode.long_streak:
        then = tr("{count} in a row!").format(count=streak)
    elif mode.set_size > 1 and not mode.waiting and mode.news.note is FeedbackKind.RIGHT:
        then = tr("That was the last hand of the set.")
    else:
        return ""
    return _news_text(mode.news, mode.hand).partition("\n")[0] + "\n" + then


def _settled_text(hand: Attempt) -> str:
    assert hand.settled_for
    value, target = hand.settled_for.value[0], hand.challenge.target
    off = abs(value - target)
    if hand.least_off is None:
        better = ""
    elif hand.least_off == 0:
        better = tr("{target} itself can be made.")
    else:
        better = (
            tr("Nobody could get closer!")
            if off <= hand.least_off
            else tr("The best is {least} away.")
        )
    text = joined([tr("{value} is {off} away from {target}."), better], "\n")
    return text.format(value=value, off=off, target=target, least=hand.least_off)


def _news_text(news: Feedback, hand: Attempt) -> str:
    verdict = news.verdict
    if news.note is FeedbackKind.WRONG and verdict:
        return verdict_text(verdict, hand.challenge.rules)
    if news.note is FeedbackKind.SETTLED:
        return _settled_text(hand)
    if (
        news.note in (FeedbackKind.RIGHT, FeedbackKind.OTHER_TECHNIQUE)
        and hand.coaching.gave_answer
    ):
        return tr("You made it! Try the next one with no hints.")
    if (
        news.note is FeedbackKind.RIGHT
        and verdict
        and verdict.tree
        and len(verdict.tree.steps()) == 1
    ):
        return phrase(tr("Correct! {answer}"), answer=equation(verdict.tree))
    technique = technique_names()[technique_of(verdict.tree)] if verdict and verdict.tree else ""
    sentence = {
        FeedbackKind.RIGHT: tr("Correct! You used “{technique}”."),
        FeedbackKind.NEW_WAY: tr("A new way! You used “{technique}”."),
        FeedbackKind.SAME_WAY: tr("That works, but it is the same way as before."),
        FeedbackKind.OTHER_TECHNIQUE: tr(
            "Correct! You used “{technique}”. This lesson has another way."
        ),
        FeedbackKind.TIME_UP: tr("Time is up."),
        FeedbackKind.OPERATOR_NEXT: tr("Choose +, −, × or ÷ before the next card."),
        FeedbackKind.CARD_NEXT: tr("Click a card first."),
        FeedbackKind.CARD_USED: tr("You have used that card already."),
        FeedbackKind.ANOTHER_WAY: tr("Same cards. Can you find another way?"),
        FeedbackKind.NONE_TO_SHOW: tr("These cards cannot make {target}."),
        FeedbackKind.NO_SOLUTION: tr("Correct! These cards have no solution."),
        FeedbackKind.HAS_SOLUTION: tr("There is a way. Keep looking!"),
    }[news.note].format(technique=technique, target=hand.challenge.target)
    if news.note is FeedbackKind.CARD_NEXT and len(hand.round.piles) == 1:
        return _prompt(hand.round)
    if (
        news.note in (FeedbackKind.RIGHT, FeedbackKind.NEW_WAY, FeedbackKind.SAME_WAY)
        and hand.total_ways
    ):
        return f"{sentence}\n{_tally(len(hand.ways), hand.total_ways)}"
    return sentence


def _tally(found: int, total: int) -> str:
    if total == 1:
        return tr("That is the only way.")
    if found >= total:
        return tr("You have found all {total} ways!").format(total=found)
    return tr("{found} of {total:,} ways found.").format(found=found, total=total)


def _duel_text(duel: Duel, hand: Attempt) -> str:
    name, news = duellist(duel, duel.answering), duel.news
    if duel.open_to_buzz:
        return tr("Got it? Click your name, or press your key.")
    if news and news.note is FeedbackKind.RIGHT:
        return tr("Correct! A point for {name}.").format(name=name)
    then = tr("{name}, your answer?").format(name=name)
    if duel.live and len(hand.round.piles) == 1:
        return _prompt(hand.round)
    if duel.phase is Phase.FINISHED:
        then = phrase(tr("The answer: {answer}"), answer=hand.puzzle.easiest)
    return joined([_news_text(news, hand), then], "\n") if news else then


def _prompt(now: Round) -> str:
    challenge = now.challenge
    left = len(now.piles) - len(now.used)
    if len(now.piles) == 1 and not now.text:
        return tr("That is not {target}. Undo, and try another way.").format(
            target=challenge.target
        )
    if now.onto is not None or (now.chosen is not None and not now.just_merged):
        return tr("Now choose +, −, × or ÷")
    if now.symbol:
        return tr("Now click another card")
    if now.merging and not now.text and now.has_target_too_soon:
        return too_soon_text(challenge.target)
    if now.merging and now.just_merged:
        return tr("Go on: choose a sign, or another card")
    if now.merging and not now.text:
        return tr("Click a card, a sign, then another card")
    if left and (now.merging or "=" in now.text):
        return tr("Press Enter to finish the step")
    if not challenge.rules.use_all_cards:
        return tr("Use as many of the cards as you need")
    if left == 0:
        return tr("All cards are used. Press = to check.")
    if left == 1:
        return tr("One card left to use")
    return tr("{count} cards left to use").format(count=left)
