"""What a lesson's table says, beyond what every table does."""

from cal24_gui.play.lessons import STARS
from cal24_gui.play.modes.attempt import FeedbackKind
from cal24_gui.play.modes.learning import Learning, LessonPart
from cal24_gui.play.modes.mode import Phase
from cal24_gui.words.language import tr
from cal24_gui.words.notation import phrase


def step_text(mode: Learning) -> str:
    """Says where on the lesson's path the player is."""
    if mode.phase is Phase.OVER:
        return ""
    if mode.part is LessonPart.QUIZ:
        number = mode.answered if mode.phase is Phase.FINISHED else mode.answered + 1
        return tr("Quiz: {number} of {count}").format(number=number, count=STARS)
    names = tr("Example"), tr("One part"), tr("Try")
    return dict(zip(LessonPart, names, strict=False))[mode.part]


def part_text(mode: Learning) -> str:
    """Sets the task where one part of a hand is to be made, and then says what it was for."""
    attempt = mode.attempt
    if not attempt or attempt.walkthrough or mode.part is not LessonPart.ALONE:
        return ""
    now, feedback = attempt.round, mode.feedback
    step = mode.last_step.last_step if mode.last_step else None
    if step and feedback and feedback.kind is FeedbackKind.RIGHT:
        return phrase(tr("Correct! In a whole hand, {step} would come next."), step=step)
    if feedback or attempt.coaching.on_show or (now.text and not now.just_merged):
        return ""
    if step and not now.merges:
        task = tr("Just one part: make {target} from these cards, ready for {step}.")
        return phrase(task, target=now.challenge.target, step=step)
    has_fraction = any(bottom > 1 for _, bottom in now.table.values())
    if has_fraction and attempt.timeline.index == 1:
        return tr("Just one part: the fraction is made. Can you finish?")
    return ""
