import json
from datetime import UTC, date, datetime
from pathlib import Path
from random import Random

import pytest
from player import Memory, Player, every_mode

from cal24_gui import Rules
from cal24_gui.core.presets import Deck, Variant
from cal24_gui.play.modes.learning import Learning
from cal24_gui.play.modes.match import Match
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.session import Session
from cal24_gui.store.history import History
from cal24_gui.store.in_play import GameStore, read_session, session_json
from cal24_gui.ui.board.words import table_text
from cal24_gui.ui.learn.words import part_text
from cal24_gui.ui.play.match_words import lobby_news, match_text, projector_text

FILES = sorted((Path(__file__).parents[1] / "cases/release-1.1/data").glob("in-play-*.json"))
BUSY = FILES[1]  # Each mode but the lesson has a hand on the table.
FILES += sorted((Path(__file__).parents[1] / "cases/release-1.2/data").glob("in-play-*.json"))
NEW_NAMES = {"practice": "today", "duel": "match", "presentation": "projector"}
ODD_VALUES = [None, True, False, 0, 1, 2, 7, -1, 10**30, 0.5, -0.5, float("nan"), float("inf")]
ODD_VALUES += [
    "",
    "x",
    "×",
    "√",
    "\ud800",
    "0001-01-01",
    [],
    {},
    [0, 0],
    *Phase,
    "wrong",
    "settled",
]


def new_modes():
    return every_mode(Session())


def at_once(job, done=None):
    found = job()
    if done:
        done(found)


@pytest.fixture
def store(tmp_path):
    return GameStore(History(tmp_path / "new", print), at_once)


def test_each_player_has_a_file_until_it_is_deleted(store):
    session = read_session(BUSY.read_bytes())
    for player in ("B", "明"):
        store.save(player, session)
    store.delete("B")
    assert every_mode(store.load("明")) == every_mode(session) != new_modes()
    assert every_mode(store.load("B")) == new_modes()


def test_the_file_of_a_player_has_the_name_that_it_had_in_1_1(store):
    store.save("B", read_session(b""))
    assert [path.name for path in store.history.path.parent.iterdir()] == [BUSY.name]


def test_the_newest_rounds_of_today_are_recalled_and_all_others(store, monkeypatch):
    monkeypatch.setattr("cal24_gui.store.history._RECALLED", 2)
    player = Player("sprint", store)
    player.start_race()
    player.give_up()
    player.sit_at("today")
    for _ in range(3):
        player.give_up()
    sprint, _, *newest = player.mode.history
    player.restart()
    assert player.mode.history == [sprint, *newest]


def test_a_result_is_recorded_under_its_player_with_its_time(store):
    [result] = read_session(BUSY.read_bytes()).sprint.results
    finished = datetime(2027, 1, 2, 9, tzinfo=UTC)
    store.record("B", finished, result)
    assert store.history.entries("B") == [("B", finished, result)]


def test_a_write_that_fails_leaves_the_old_file_and_no_other(store, monkeypatch):
    def disk_is_full(_):
        raise OSError

    store.save("", Session())
    monkeypatch.setattr("os.fsync", disk_is_full)
    store.save("", read_session(BUSY.read_bytes()))
    files = store.history.path.parent.iterdir()
    assert [path.read_bytes() for path in files] == [session_json(Session())]


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"7", b"\xff", b"[" * 100_000], ids=len)
def test_a_file_that_is_no_session_gives_a_new_one(data):
    assert every_mode(read_session(data)) == new_modes()


def test_a_duel_of_1_1_whose_clock_ran_past_zero_opens():
    stored = json.loads(BUSY.read_bytes())
    stored["duel"] |= {"phase": "finished", "seconds_left": -0.07}
    assert read_session(json.dumps(stored).encode()).match.scoreboard.teams == [("B", 1), ("明", 2)]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["learning", "lesson_name"], "geometry"),
        (["practice", "hand", "puzzle", "level"], 9),
        (["practice", "choices", "level"], 0),
        (["practice", "hand", "tries"], 10**30),
        (["practice", "hand", "seconds"], -1.0),
        (["practice", "hand", "timeline", "rounds", 4, "merges", 0, 0, 1], [97, 1]),
        (["practice", "hand", "timeline", "rounds", 4, "merges", 0, 1], [1]),
        (["practice", "phase"], "paused"),
        (["sprint", "played", 0, 0, "challenge", "cards", 0, 1], "x"),
        (["sprint", "course", 0], "contest"),
        (["duel", "answering"], 2),
        (["duel", "phase"], "paused"),
        (["duel", "names"], ["A", "B", "C"]),
    ],
)
def test_only_the_mode_with_an_impossible_value_starts_anew(path, value):
    stored, expected = json.loads(BUSY.read_bytes()), every_mode(read_session(BUSY.read_bytes()))
    owner = stored
    for key in path[:-1]:
        owner = owner[key]
    owner[path[-1]] = value
    name = NEW_NAMES.get(path[0], path[0])
    expected[name] = new_modes()[name]
    assert every_mode(read_session(json.dumps(stored).encode())) == expected


@pytest.fixture(scope="module")
def saved_files():
    """Those of earlier releases, and one with a walkthrough, a near result, a try and teams."""
    player = Player("learning")
    player.sit_at("sprint")
    player.start_race()
    player.do(player.mode.write, "99")
    player.do(player.mode.submit)
    player.sit_at("today")
    near = Variant(Rules(99, use_all_cards=False), Deck("tiles", 3))
    player.do(player.mode.open, near.challenge((2, 4, 6)))
    player.do(player.mode.write, "4*6,")
    player.do(player.mode.accept_near_result)
    player.sit_at("match")
    player.start_race()
    player.win()
    player.do(player.mode.next_hand)
    player.sit_at("projector")
    player.start_race()
    player.do(player.mode.present, [Variant().challenge((3, 8, 8, 9))] * 2, ["One", "Two"])
    player.do(player.mode.give_point, 1)
    player.do(player.mode.reveal)
    return [session_json(player.session), *(path.read_text("utf-8") for path in FILES)]


def spoil(owner, random):
    """Changes one value, which is as likely to be near the top as deep down."""
    while True:
        key = random.choice(list(owner) if isinstance(owner, dict) else range(len(owner)))
        inner = owner[key]
        if not (inner and isinstance(inner, dict | list)) or random.random() < 0.1:
            break
        owner = inner
    alike = [value for value in ODD_VALUES if isinstance(value, type(inner)) and value != inner]
    if random.random() < 0.1:
        del owner[key]
    else:
        owner[key] = random.choice(alike or ODD_VALUES)


def draw(mode):
    """Asks for all that a view could."""
    table_text(mode)
    if isinstance(mode, Learning):
        part_text(mode)
    if isinstance(mode, Match | Projector):
        lobby_news(mode)
        (match_text if isinstance(mode, Match) else projector_text)(mode)
    attempt = mode.attempt
    for owner in (mode, attempt, attempt and attempt.shown, attempt and attempt.coaching):
        for name in dir(owner):
            getattr(owner, name)


@pytest.mark.parametrize("seed", range(300))
def test_whatever_opens_after_random_damage_can_be_played(saved_files, seed):
    random, storage = Random(seed), Memory()
    stored = json.loads(random.choice(saved_files))
    games = stored.get("games", stored)
    key = random.choice([key for key in games if key != "daily"])
    name = NEW_NAMES.get(key, key)
    choices = getattr(read_session(json.dumps(stored).encode()), name).choices
    spoil(games[key], random)
    storage.files[""] = json.dumps(stored).encode()
    player = Player(name, storage, choices, today=date(2027, 1, 2))
    for event in ("resume", "enter", "ask_for_hint", "undo", "give_up", "next_hand"):
        draw(player.mode)
        player.wait(1)
        if hasattr(player.mode, event):
            player.do(getattr(player.mode, event))
