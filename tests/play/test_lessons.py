import pytest
from player import Player

from cal24_gui import solve
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.lessons import LESSONS, deal_lesson
from cal24_gui.play.modes.attempt import FeedbackKind
from cal24_gui.play.modes.learning import LessonPart
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.skills import to_work_on


@pytest.fixture
def pupil():
    return Player("learning")


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_deals_five_different_hands_of_its_own_technique(lesson):
    had = []
    for seed in range(5):
        puzzle = deal_lesson(lesson, had, str(seed), never_cancelled)
        had.append(puzzle.challenge.key[0])
        assert lesson.technique in (None, solve(had[-1], lesson.variant.rules)[0].technique)
        assert lesson.is_taught_by(puzzle.easiest)
    assert len(set(had)) == 5


def test_only_the_quiz_is_recorded_and_only_unhelped_hands_earn_stars(pupil):
    mode = pupil.mode
    assert mode.part is LessonPart.EXAMPLE
    assert mode.attempt.walkthrough
    pupil.do(mode.next_hand)
    assert mode.part is LessonPart.TRY
    assert mode.attempt.coaching.on_show
    for hinted in (False, False, True, False):
        if hinted:
            pupil.do(mode.ask_for_hint)
        pupil.win()
        pupil.do(mode.next_hand)
    pupil.restart()
    assert pupil.mode.phase is Phase.OVER
    assert len(pupil.recorded) == 3
    assert [pupil.mode.stars(lesson) for lesson in LESSONS.values()] == [2] + [0] * 8


def test_another_technique_wins_and_the_lessons_way_is_offered(pupil):
    mode = pupil.mode
    others = []
    while not others:
        pupil.do(mode.open, "add", LessonPart.QUIZ)
        others = solve(mode.attempt.challenge.ranks)[1:]
    pupil.do(mode.write, str(others[0]))
    assert mode.feedback.kind is FeedbackKind.OTHER_TECHNIQUE
    assert pupil.recorded[-1].outcome == "won"
    pupil.do(mode.see_how)
    assert LESSONS["add"].is_taught_by(mode.attempt.walkthrough.solution)


def test_practice_deals_the_chosen_technique_and_progress_names_the_weak_one():
    player = Player()
    assert to_work_on([]) == "add"
    player.do(player.session.choose, Choices(technique=LESSONS["overshoot"].technique))
    for _ in range(3):
        player.give_up()
    assert {result.technique for result in player.recorded} == {"overshoot"}
    assert to_work_on(player.recorded) == "overshoot"
