"""What the table says, for any state of a mode."""

from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import Rules
from cal24_gui.core.techniques.ladder import technique_of
from cal24_gui.play.hints.hint import Coaching, Hint, Stage
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.today import Today
from cal24_gui.play.round.round import Round
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, joined, phrase, steps_text
from cal24_gui.words.reasons import refusal_text, verdict_text
from cal24_gui.words.techniques import clue_text, question_text, technique_names, walkthrough_text


def table_text(mode: Mode) -> str:
    """Gives the feedback if there is any, or else what to do next."""
    attempt, feedback = mode.attempt, mode.feedback
    if feedback and feedback.cause:
        return refusal_text(Refusal(feedback.cause))
    if not attempt:
        return ""
    if attempt.walkthrough:
        return walkthrough_text(attempt.walkthrough)
    if feedback:
        return _milestone(mode) or _feedback_text(feedback, attempt)
    if attempt.coaching.on_show:
        return _hint_text(attempt.coaching, attempt.round)
    return _prompt(attempt.round)


def stands_out(mode: Mode) -> bool:
    """Tells whether `table_text` is more than the usual prompt."""
    attempt = mode.attempt
    if mode.feedback or not attempt:
        return bool(mode.feedback)
    return bool(attempt.walkthrough or attempt.coaching.on_show)


def _milestone(mode: Mode) -> str:
    """A milestone takes the place of the count of ways."""
    if not (isinstance(mode, Today) and mode.attempt and mode.feedback):
        return ""
    if streak := mode.long_streak:
        then = tr("%n in a row!", None, streak)
    elif mode.set_size > 1 and not mode.waiting and mode.feedback.kind is FeedbackKind.RIGHT:
        then = tr("That was the last hand of the set.")
    else:
        return ""
    return _feedback_text(mode.feedback, mode.attempt).partition("\n")[0] + "\n" + then


def _near_result_text(attempt: Attempt) -> str:
    assert attempt.near_result
    value, target = attempt.near_result.value[0], attempt.challenge.target
    off = abs(value - target)
    if attempt.least_off is None:
        better = ""
    elif attempt.least_off == 0:
        better = tr("{target} itself can be made.")
    elif off <= attempt.least_off:
        better = tr("Nobody could get closer!")
    else:
        better = tr("The best is {least} away.")
    text = joined([tr("{value} is {off} away from {target}."), better], "\n")
    return text.format(value=value, off=off, target=target, least=attempt.least_off)


def _feedback_text(feedback: Feedback, attempt: Attempt) -> str:
    kind, verdict = feedback.kind, feedback.verdict
    answer = verdict.tree if verdict else None
    match kind:
        case FeedbackKind.WRONG if verdict:
            return verdict_text(verdict, attempt.challenge.rules)
        case FeedbackKind.NEAR_RESULT:
            return _near_result_text(attempt)
        case FeedbackKind.RIGHT | FeedbackKind.OTHER_TECHNIQUE if attempt.coaching.gave_answer:
            return tr("You made it! Try the next one with no hints.")
        case FeedbackKind.RIGHT if answer and len(answer.steps()) == 1:
            return phrase(tr("Correct! {answer}"), answer=equation(answer))
        case FeedbackKind.CARD_NEXT if len(attempt.round.piles) == 1:
            return _prompt(attempt.round)
    technique = technique_names()[technique_of(answer)] if answer else ""
    sentence = {
        FeedbackKind.RIGHT: tr("Correct! You used “{technique}”."),
        FeedbackKind.NEW_WAY: tr("A new way! You used “{technique}”."),
        FeedbackKind.SAME_WAY: tr("That works, but it is the same way as before."),
        FeedbackKind.OTHER_TECHNIQUE: tr(
            "Correct! You used “{technique}”. This lesson has another way."
        ),
        FeedbackKind.TIME_UP: tr("Time is up."),
        FeedbackKind.SKIPPED: tr("No point for this hand."),
        FeedbackKind.OPERATOR_NEXT: tr("Choose a sign before the next card."),
        FeedbackKind.CARD_NEXT: tr("Click a card first."),
        FeedbackKind.CARD_USED: tr("You have used that card already."),
        FeedbackKind.ANOTHER_WAY: tr("Same cards. Can you find another way?"),
        FeedbackKind.NONE_TO_SHOW: unsolvable_text(attempt.challenge.rules),
        FeedbackKind.NO_SOLUTION: tr("Correct! These cards have no solution."),
        FeedbackKind.HAS_SOLUTION: tr("There is a way. Keep looking!"),
    }[kind].format(technique=technique, target=attempt.challenge.target)
    is_a_way = kind in (FeedbackKind.RIGHT, FeedbackKind.NEW_WAY, FeedbackKind.SAME_WAY)
    if is_a_way and attempt.total_ways:
        return f"{sentence}\n{_tally(len(attempt.ways), attempt.total_ways)}"
    return sentence


def _tally(found: int, total: int) -> str:
    if found >= total:
        return tr("You have found all %n way(s)!", None, found)
    return tr("{found} of %n way(s) found.", None, total).format(found=found)


def _prompt(now: Round) -> str:
    target = now.challenge.target
    left = len(now.piles) - len(now.used)
    if len(now.piles) == 1 and not now.text:
        return tr("That is not {target}. Undo, and try another way.").format(target=target)
    if now.onto is not None or (now.chosen is not None and not now.just_merged):
        return tr("Now choose a sign")
    if now.symbol:
        return tr("Now click another card")
    if now.merging and not now.text and now.has_target_too_soon:
        return tr("You have {target}, but you must use the other cards too.").format(target=target)
    if now.merging and now.just_merged:
        return tr("Go on: choose a sign, or another card")
    if now.merging and not now.text:
        return tr("Click a card, a sign, then another card")
    if left and (now.merging or "=" in now.text):
        return tr("Press Enter to finish the step")
    if not now.challenge.rules.use_all_cards:
        return tr("Use as many of the cards as you need")
    if left == 0:
        return tr("All cards are used. Press = to check.")
    return tr("%n card(s) left to use", None, left)


def _hint_text(coaching: Coaching, now: Round) -> str:
    hint, stage, target = coaching.hint, coaching.stage, now.challenge.target
    if not hint:
        return unsolvable_text(now.challenge.rules)
    if stage is Stage.UNDO:
        return _undo_text(hint, now).format(target=target)
    if len(now.merges) < len(hint.start.merges):
        first = tr("Press Enter to finish this step.")
    else:
        first = tr("Good so far!") if hint.written and stage is Stage.NOTICE else ""
    return joined([first, _advice(hint, stage)], " ")


def _advice(hint: Hint, stage: Stage) -> str:
    if stage is Stage.NOTICE:
        return question_text(hint.told(stage)[-1], hint.plan)
    if stage is Stage.ASK:
        return joined(map(clue_text, hint.told(stage)), " ")
    if stage is Stage.STEP:
        return phrase(tr("Next, do {step}."), step=hint.steps[0])
    steps = steps_text(hint.steps)
    answer = hint.written or (steps if hint.start.merging else hint.plan.tree)
    return phrase(tr("The answer: {answer}"), answer=answer)


def unsolvable_text(rules: Rules) -> str:
    """Fractions might make it, and whoever knows that must not be told otherwise."""
    if rules.whole_steps:
        return tr("These cards cannot make {target} in whole numbers.").format(target=rules.target)
    return tr("These cards cannot make {target}.").format(target=rules.target)


def _undo_text(hint: Hint, now: Round) -> str:
    if not hint.hopeless:
        return tr("Try another way. Undo %n time(s).", None, hint.undo)
    if now.has_target_too_soon and hint.undo == 1:
        return tr("That leaves a card that cannot be used up. Undo once.")
    if hint.start.untouched and hint.undo > 1:
        return tr("That cannot make {target}. Undo it all, and start again.")
    return tr("That cannot make {target}. Undo %n time(s).", None, hint.undo)
