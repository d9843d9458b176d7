"""What the table says, for any state of a mode."""

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import Rules
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.hints.hint import Coaching, Hint, Stage
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.praise import praise_for
from cal24_gui.play.round.clicking import is_miss
from cal24_gui.play.round.round import Round, ends_an_operand
from cal24_gui.words.language import tr
from cal24_gui.words.notation import joined, phrase, stacked
from cal24_gui.words.reasons import refusal_text, verdict_text
from cal24_gui.words.techniques import clue_text, question_text, walkthrough_text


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
        return _feedback_text(feedback, attempt)
    if attempt.coaching.on_show:
        return _hint_text(attempt.coaching, attempt.round)
    return _miss_text(attempt.round) if is_miss(attempt.round) else _prompt(attempt.round)


def stands_out(mode: Mode) -> bool:
    """Tells whether `table_text` is more than the usual prompt."""
    attempt = mode.attempt
    if mode.feedback or not attempt:
        return bool(mode.feedback)
    return bool(attempt.walkthrough or attempt.coaching.on_show or is_miss(attempt.round))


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
    praise = _praise_text(verdict.tree) if verdict and verdict.ok and verdict.tree else ""
    tally = _tally(attempt)
    match kind:
        case FeedbackKind.WRONG if verdict:
            return verdict_text(verdict, attempt.challenge.rules)
        case FeedbackKind.NEAR_RESULT:
            return _near_result_text(attempt)
        case FeedbackKind.RIGHT | FeedbackKind.OTHER_TECHNIQUE if attempt.was_told:
            return tr("You made it! Try the next one with no hints.")
        case FeedbackKind.RIGHT:
            return joined([praise, tally], " ")
        case FeedbackKind.NEW_WAY:
            return joined([praise, tr("A new way! {tally}").format(tally=tally)], " ")
        case FeedbackKind.SAME_WAY:
            return joined([tr("That works, but it is the same way as before."), tally], " ")
        case FeedbackKind.OTHER_TECHNIQUE:
            return joined([praise, tr("This lesson has another way.")], " ")
    return {
        FeedbackKind.TIME_UP: tr("Time is up."),
        FeedbackKind.SKIPPED: tr("No point for this hand."),
        FeedbackKind.OPERATOR_NEXT: tr("Choose a sign before the next card."),
        FeedbackKind.CARD_USED: tr("You have used that card already."),
        FeedbackKind.ANOTHER_WAY: tr("Same cards. Can you find another way?"),
        FeedbackKind.NONE_TO_SHOW: unsolvable_text(attempt.challenge.rules),
        FeedbackKind.NO_SOLUTION: tr("Correct! These cards have no solution."),
        FeedbackKind.HAS_SOLUTION: tr("There is a way. Keep looking!"),
    }[kind]


def _praise_text(answer: Expression) -> str:
    if not (praise := praise_for(answer)):
        return tr("Correct!")
    sentence = {
        Technique.ADD: tr("Correct! You needed only + and −."),
        Technique.FACTORS: tr("Correct! You found a pair: {step}."),
        Technique.TOP_UP: tr("Correct! You multiplied to {value}, then topped up."),
        Technique.OVERSHOOT: tr("Correct! You went past to {value}, then took away."),
        Technique.DIVIDE: tr("Correct! You went big, then divided: {step}."),
        Technique.FRACTIONS: tr("Correct! You used a fraction: {value}."),
        Technique.EXTRAS: tr("Correct! You went beyond + − × ÷."),
    }[praise.technique]
    step = praise.part.last_step.question if praise.part.left else ""
    return phrase(sentence, step=step, value=stacked(number_text(praise.part.value)))


def _tally(attempt: Attempt) -> str:
    found, total = len(attempt.ways), attempt.total_ways
    if not total or total == 1:  # A child sees × 1 and ÷ 1 as two ways, so none is the only one.
        return ""
    if found >= total:
        return tr("You have found all %n way(s)!", None, found)
    return tr("That is {found} of %n way(s).", None, total).format(found=found)


def _miss_text(now: Round) -> str:
    fault = verdict_text(now.fault, now.challenge.rules)
    return joined([fault, tr("Undo a step, or start again.")], " ")


def _prompt(now: Round) -> str:
    if now.typed:
        return _typing_prompt(now)
    if now.keys and not ends_an_operand(now.keys[-1]):
        return tr("Now click another card")
    if now.has_target_too_soon and (now.just_merged or not now.keys):
        text = tr("You have {target}, but you must use the other cards too.")
        return text.format(target=now.challenge.target)
    if now.just_merged and now.onto is None:
        return tr("Go on: choose a sign, or another card")
    if now.auto_brackets and "(" in now.keys and now.merges:
        return tr("Choose a sign, or close the bracket")
    return tr("Now choose a sign") if now.keys else tr("Click a card, a sign, then another card")


def _typing_prompt(now: Round) -> str:
    if not now.is_sound:
        return tr("Press Enter to see what is wrong")
    if now.unused and "=" in now.typed:
        return tr("Press Enter to finish the step")
    if not now.challenge.rules.use_all_cards:
        return tr("Use as many of the cards as you need")
    return tr("%n card(s) left to use", None, len(now.unused)) if now.unused else ""


def _hint_text(coaching: Coaching, now: Round) -> str:
    hint, stage, target = coaching.hint, coaching.stage, now.challenge.target
    if not hint:
        return unsolvable_text(now.challenge.rules)
    if stage is Stage.UNDO:
        return _undo_text(hint, now).format(target=target)
    first = tr("Good so far!") if hint.written and stage is Stage.NOTICE else ""
    return joined([first, _advice(hint, stage)], " ")


def _advice(hint: Hint, stage: Stage) -> str:
    if stage is Stage.NOTICE:
        return question_text(hint.told(stage)[-1], hint.plan)
    if stage is Stage.ASK:
        return joined(map(clue_text, hint.told(stage)), " ")
    return phrase(tr("Next, do {step}."), step=hint.steps[0])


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
        return tr("That cannot make {target}. Start again.")
    return tr("That cannot make {target}. Undo %n time(s).", None, hint.undo)
