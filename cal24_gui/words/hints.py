"""A hint in words."""

from cal24_gui.play.hints.coaching import Coaching
from cal24_gui.play.hints.hint import Hint, Stage
from cal24_gui.play.round.round import Round
from cal24_gui.words.language import listed, tr
from cal24_gui.words.notation import joined, phrase
from cal24_gui.words.techniques import clue_text


def hint_text(coaching: Coaching, now: Round) -> str:
    hint, stage, target = coaching.hint, coaching.stage, now.challenge.target
    if not hint:
        return tr("These cards cannot make {target}.").format(target=target)
    if stage is Stage.UNDO:
        return _undo_text(hint, now).format(target=target, undo=hint.undo)
    if stage is Stage.STEP:
        return phrase(tr("Next, do {step}."), step=hint.steps[0])
    if stage is Stage.ANSWER:
        answer = hint.written or (None if hint.start.merging else hint.plan.tree)
        return phrase(
            tr("The answer: {answer}"), answer=answer or joined(hint.steps, listed(["", ""]))
        )
    begun = hint.written and stage is Stage.NOTICE
    sentences = [tr("Good so far!") if begun else "", *map(clue_text, hint.told(stage))]
    return joined(sentences, " ")


def too_soon_text(target: int) -> str:
    return tr("You have {target}, but you must use the other cards too.").format(target=target)


def _undo_text(hint: Hint, now: Round) -> str:
    if now.has_target_too_soon and hint.undo == 1:
        return tr("That leaves a card that cannot be used up. Undo once.")
    if hint.undo == 1:
        return tr("That cannot make {target}. Undo once.")
    if hint.start.untouched:
        return tr("That cannot make {target}. Undo it all, and start again.")
    return tr("That cannot make {target}. Undo {undo} times.")
