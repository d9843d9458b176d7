"""Every mode, under events in any order, whether they fit its phase or not."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from player import MODES, Player, every_mode

from cal24_gui import Rules, check
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.core.typed_json import to_json
from cal24_gui.play.modes.learning import LessonPart
from cal24_gui.play.modes.match import COMPUTER, GUEST, Entrant
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.modes.race import COUNT_IN_SECONDS
from cal24_gui.play.modes.scoreboard import GOALS
from cal24_gui.store.in_play import read_session, session_json
from cal24_gui.store.soundness import is_sound
from cal24_gui.ui.play.match_words import match_text, projector_text

NAMES = st.sampled_from(MODES)
VARIANTS = st.sampled_from(
    [
        Variant(),
        PRESETS["make-10"],
        Variant(Rules(use_all_cards=False)),
        Variant(Rules(9_999_991), Deck(size=2)),
    ]
)
MOVES = st.one_of(
    st.tuples(st.just("press"), st.sampled_from([0, 1, 2, 3, *"+−×÷()"])),
    st.tuples(st.just("write"), st.sampled_from(["99", "(", "1+", "8/3=8/3,", "3*8", "8-3=1, "])),
    st.tuples(st.just("drop"), st.integers(0, 3), st.integers(0, 3)),
    st.tuples(st.sampled_from(["undo", "redo", "start_again", "deselect", "submit"])),
)
EVENTS = ["next_hand", "enter", "ask_for_hint", "reveal", "find_another_way", "claim_no_solution"]
EVENTS += ["pause", "resume", "end", "to_lobby", "return_to_chosen_rules"]
EVENTS += ["skip", "drop_line", "give_up", "see_how", "try_again", "accept_near_result"]
EVENTS += ["onward", "back", "previous_hand", "play_out", "next_countdown", "leave"]


class AnyEvents(RuleBasedStateMachine):
    @initialize(name=NAMES)
    def begin(self, name):
        self.player = Player(name)
        self.hands = {}  # It holds each attempt that was on the table since the last restart.
        self.recorded_before = 0
        self.start()

    def do(self, name, *arguments, settle=True):
        if event := getattr(self.player.mode, name, None):
            self.player.do(event, *arguments, settle=settle)

    @rule(other_way=st.booleans())
    def start(self, other_way=False):
        """The other way is the computer, or no teams."""
        self.do("enter_side", 0, Entrant(None, ""))
        self.do("enter_side", 1, COMPUTER if other_way else GUEST)
        if self.player.name == "projector":
            self.do("start", not other_way)
        else:
            self.do("start")
        self.player.wait(COUNT_IN_SECONDS)

    @rule(goal=st.sampled_from(GOALS), teams=st.integers(2, 6))
    def fill_in_the_lobby(self, goal, teams):
        mode = self.player.mode
        if self.player.name == "projector" and mode.phase is Phase.LOBBY:
            self.player.do(mode.scoreboard.set_goal, goal)
            self.player.do(mode.scoreboard.set_team_count, teams)

    @rule(count=st.integers(1, 3), through=st.sampled_from(["present", "load_hands"]))
    def bring_hands(self, count, through):
        hands = [Variant().challenge((6, 6, 7, 7)), PRESETS["make-10"].challenge((2, 5))] * count
        if through == "present":
            self.do("present", hands)
        elif self.player.mode.phase is Phase.LOBBY:
            self.player.storage.kept["a record"] = hands
            self.do("load_hands", "a record", "A list")

    @rule(event=st.sampled_from(["give_point", "take_point"]), side=st.integers(0, 6))
    def score(self, event, side):
        self.do(event, side)

    @rule(name=st.sampled_from(EVENTS), settle=st.booleans())
    def event(self, name, settle):
        self.do(name, settle=settle)

    @rule(move=MOVES)
    def move(self, move):
        self.do(*move)

    @rule(who=st.sampled_from([0, 1]), go_on=st.booleans())
    def win(self, who, go_on):
        self.do("buzz", who)
        if self.player.mode.attempt:
            self.note_the_hands()
            self.player.win()
        if go_on:
            self.do("next_hand")

    @rule(who=st.sampled_from([0, 1]))
    def buzz(self, who):
        self.do("buzz", who)

    @rule(seconds=st.sampled_from([0.2, 0.7, 21, 130]), settle=st.booleans())
    def tick(self, seconds, settle):
        was_paused = self.player.mode.phase is Phase.PAUSED
        before = to_json(self.player.mode)
        self.player.wait(seconds, settle=settle)
        assert not was_paused or to_json(self.player.mode) == before

    @rule(
        choices=st.builds(
            Choices, VARIANTS, st.sampled_from([None, 3]), st.booleans(), st.booleans()
        )
    )
    def choose(self, choices):
        self.player.do(self.player.session.choose, choices)

    @rule(preset=st.sampled_from(["classic", "beginner", "make-10"]))
    def open(self, preset):
        if self.player.name == "today":
            self.do("open", PRESETS[preset].challenge((3, 3, 8, 8)))
        elif self.player.name == "learning":
            self.do(
                "open", "factors", LessonPart.ALONE if preset == "beginner" else LessonPart.QUIZ
            )

    @rule(technique=st.sampled_from([Technique.ADD, Technique.FRACTIONS]))
    def drill(self, technique):
        self.do("start_drill", technique)

    @rule(auto_brackets=st.booleans())
    def tick_the_option(self, auto_brackets):
        self.do("set_auto_brackets", auto_brackets)

    @rule(by=st.sampled_from([-1, 1]))
    def step_walkthrough(self, by):
        self.do("step_walkthrough", by)

    @rule(name=NAMES)
    def change_table(self, name):
        self.player.sit_at(name)

    @rule()
    def restart(self):
        session = self.player.session
        read_back = read_session(session_json(session))
        for mode, again in zip(session.modes, read_back.modes, strict=True):
            assert again.phase == mode.phase
            assert again.attempt == mode.attempt
            assert again.feedback == mode.feedback
            assert json.loads(to_json(again)) == json.loads(to_json(mode))
        self.player.restart()
        self.hands = {}
        modes = every_mode(self.player.session).values()
        on_the_table = [mode.attempt for mode in modes if mode.attempt]
        counted = [hand for hand in on_the_table if hand.result and not self.is_guided(hand)]
        self.recorded_before = len(self.player.recorded) - len(counted)

    def is_guided(self, hand):
        """A lesson records only its drill."""
        return hand.result.mode in ("learn", "welcome") and hand.result not in self.player.recorded

    def note_the_hands(self):
        session = self.player.session
        recording = (mode for mode in session.modes if mode is not session.projector)
        self.hands |= {id(mode.attempt): mode.attempt for mode in recording if mode.attempt}

    @invariant()
    def there_is_a_hand_when_the_phase_needs_one_and_it_has_the_rules_on_show(self):
        for mode in self.player.session.modes:
            if mode.phase in (Phase.PLAYING, Phase.FINISHED):
                assert mode.attempt
            if mode.phase in (Phase.LOBBY, Phase.DEALING):
                assert not mode.attempt
            assert not mode.attempt or mode.variant.plays(mode.attempt.challenge)
            assert mode.phase is not Phase.DEALING or not mode.visible or list(mode.requests())

    @invariant()
    def a_hand_is_recorded_once_and_never_left_unrecorded_after_a_hint_or_a_try(self):
        self.note_the_hands()
        scored = [hand for hand in self.hands.values() if hand.result and not self.is_guided(hand)]
        assert len(self.player.recorded) == self.recorded_before + len(scored)
        on_the_table = [id(mode.attempt) for mode in self.player.session.modes]
        assert all(key in on_the_table for key, hand in self.hands.items() if hand.tried)

    @invariant()
    def what_is_recorded_is_true(self):
        for result in self.player.recorded:
            if result.answer and result.outcome != "near":
                assert check(result.challenge.ranks, result.answer, result.challenge.rules).ok
            assert result.outcome != "won" or not result.hints

    @invariant()
    def the_store_would_take_the_mode_for_one_of_its_own(self):
        assert is_sound(self.player.mode)

    @invariant()
    def the_table_has_words_for_it(self):
        session = self.player.session
        assert isinstance(match_text(session.match), str)
        assert isinstance(projector_text(session.projector), str)

    @invariant()
    def scores_stay_in_range(self):
        session = self.player.session
        assert 0 <= session.sprint.seconds_left <= 120
        assert (
            max(session.match.scoreboard.scores) <= (session.match.scoreboard.goal.points or 99)
            or not session.match.running
        )
        assert min(session.projector.scoreboard.scores + session.match.scoreboard.scores) >= 0
        assert all(result.mode != "projector" for result in self.player.recorded)


AnyEvents.TestCase.settings = settings(max_examples=120, stateful_step_count=50)
TestAnyEvents = AnyEvents.TestCase
