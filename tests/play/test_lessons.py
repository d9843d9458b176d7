import re

import pytest
from player import Player

from cal24_gui import Rules, solve
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import LADDER
from cal24_gui.play.lessons import LESSONS, deal_lesson
from cal24_gui.play.modes.attempt import FeedbackKind
from cal24_gui.play.modes.learning import LessonPart
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.ui.board.words import table_text
from cal24_gui.ui.learn.words import part_text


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


def thought_aloud(pupil, name):
    pupil.do(pupil.mode.open, name)
    said = [table_text(pupil.mode)]
    while not pupil.mode.attempt.walkthrough.at_end:
        pupil.do(pupil.mode.step_walkthrough, 1)
        said.append(table_text(pupil.mode))
    return said


@pytest.mark.parametrize("name", LESSONS)
def test_an_example_gives_the_idea_and_a_try_that_truly_fails_and_then_wins(pupil, name):
    for _ in range(4):
        idea, tried, again, *_ = thought_aloud(pupil, name)
        hand = sorted(pupil.mode.attempt.challenge.ranks)
        numbers = list(map(int, re.findall(r"\d+", tried)))
        assert idea.count(".") == 2
        assert again.startswith("No.")
        assert pupil.mode.attempt.shown.verdict.ok
        if len(hand) == 2:
            assert numbers == [*hand, 24]
            assert sum(hand) != 24
        else:
            card, wanted, *others, _ = numbers
            assert card * wanted == 24
            assert sorted([card, *others]) == hand
            assert not solve(others, Rules(wanted))


def test_the_example_of_adding_makes_a_ten_first(pupil):
    for _ in range(4):
        said = thought_aloud(pupil, "add")
        assert said[3].endswith("and look for tens first.")
        assert said[4].endswith("= 10.")


def test_each_of_two_equal_cards_is_lit_for_its_own_part():
    challenge = LESSONS["fractions"].variant.challenge((6, 1, 8, 6))
    _, have, ask, *_, last = Walkthrough(challenge, solve(challenge.ranks)[0].tree).frames
    assert sorted(have.lit + ask.lit) == [0, 1, 2, 3]
    assert have.lit[0] in last.round.merges[-1].places


@pytest.mark.parametrize(
    "name", [name for name in LESSONS if name not in ("two-cards", "fractions")]
)
def test_a_part_is_made_alone_and_is_not_recorded(pupil, name):
    pupil.do(pupil.mode.open, name)
    pupil.do(pupil.mode.next_hand)
    pupil.restart()
    mode, part = pupil.mode, pupil.mode.attempt.challenge
    assert len(part.cards) < LESSONS[name].variant.deck.size
    assert mode.last_step.value == (24, 1)
    assert part.target in mode.last_step.cards
    assert part_text(mode).startswith(f"Just one part: make {part.target} from")
    pupil.win()
    assert part_text(mode).startswith("Correct! In a whole hand")
    pupil.do(mode.next_hand)
    assert mode.part is LessonPart.TRY
    assert pupil.recorded == []


def test_the_part_of_a_hand_with_fractions_is_to_finish_it(pupil):
    pupil.do(pupil.mode.open, "fractions", LessonPart.ALONE)
    pupil.restart()
    assert any(bottom > 1 for _, bottom in pupil.mode.attempt.round.table.values())
    assert part_text(pupil.mode) == "Just one part: the fraction is made. Can you finish?"


@pytest.mark.parametrize("name", ["factors", "top_up", "overshoot", "divide", "fractions"])
def test_a_quiz_has_one_hand_of_an_earlier_technique_at_no_fixed_place(pupil, name):
    mode, own, places = pupil.mode, LADDER.index(LESSONS[name].technique), set()
    for _ in range(4):
        pupil.do(mode.open, name, LessonPart.QUIZ)
        rungs = []
        while mode.phase is not Phase.OVER:
            rungs.append(LADDER.index(mode.attempt.puzzle.technique))
            pupil.win()
            assert mode.feedback.kind is FeedbackKind.RIGHT
            pupil.do(mode.next_hand)
        assert len(rungs) == 3
        assert rungs.count(own) == 2
        assert min(rungs) < own
        places.add(rungs.index(min(rungs)))
    assert len(places) > 1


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
        easiest, *rest = solve(mode.attempt.challenge.ranks, mode.variant.rules)
        if len(easiest.steps) == 3:
            others = [way for way in rest if way.technique != "add"]
    pupil.do(mode.write, str(others[0]))
    assert mode.feedback.kind is FeedbackKind.OTHER_TECHNIQUE
    assert pupil.recorded[-1].outcome == "won"
    pupil.do(mode.see_how)
    assert LESSONS["add"].is_taught_by(mode.attempt.walkthrough.solution)


def test_the_path_of_a_lesson_fills_a_step_at_a_time(pupil):
    mode = pupil.mode
    pupil.do(mode.open, "factors")
    done = []
    while mode.phase is not Phase.OVER:
        done.append(mode.steps_done)
        if mode.live:
            pupil.win()
        pupil.do(mode.next_hand)
    assert [*done, mode.steps_done] == list(range(mode.steps + 1)) == [0, 1, 2, 3, 4, 5, 6]
