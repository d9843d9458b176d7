"""A hint in words."""

from cal24_gui.game.hints.hint import Hint
from cal24_gui.ui.services.language import listed, tr
from cal24_gui.ui.words.notation import joined, phrase


def hint_stages(hint: Hint | None, target: int) -> list[str]:
    """Each gives away more than the last."""
    if not hint:
        return [tr("These cards cannot make {target}.").format(target=target)]
    if hint.undo and hint.start.untouched:
        stages = [tr("That cannot reach {target}. Clear it and start again.")]
    elif hint.undo == 1:
        stages = [tr("That cannot reach {target}. Undo once.")]
    elif hint.undo:
        stages = [tr("That cannot reach {target}. Undo {undo} times.")]
    else:
        stages = [] if hint.start.untouched else [tr("Good so far: this can still reach {target}.")]
    stages.append(tr("Aim for {aim}.") if hint.aim else tr("{target} is on the table already."))
    if hint.steps:
        stages.append(tr("Next step: {step}"))
        stages.append(tr("The answer: {answer}"))
    written = not hint.start.merging
    details = {
        "target": target,
        "undo": hint.undo,
        "aim": hint.aim and hint.aim.question,
        "step": next(iter(hint.steps), None),
        "answer": hint.tree if written else joined(hint.steps, listed(["", ""])),
    }
    return [phrase(stage, **details) for stage in stages]
