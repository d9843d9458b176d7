"""Reads what users have stored, as plain values.

The pinned tests go through here, so they need never change. Each field is named one by one, so that
a new or renamed one changes nothing that they see.
"""

from contextlib import contextmanager
from datetime import UTC, datetime
from random import Random
from time import monotonic, sleep

from PySide6.QtCore import QCoreApplication, QEvent

from cal24_gui.core.presets import PRESETS
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.play.lessons import LESSONS
from cal24_gui.store.history import History
from cal24_gui.ui.services.games import Games, World
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker

_RECORDED = datetime(2027, 1, 2, 18, tzinfo=UTC)  # The folder was left on this evening.


def history(folder, player):
    """Oldest first."""
    entries = History(folder, _no_trouble).entries(player)
    return [{"finished": each.finished.isoformat(), **_result(each.result)} for each in entries]


def players(folder):
    """Those who have a history."""
    return History(folder, _no_trouble).players()


def settings(folder):
    """By the keys of release 1.1.0. All players share them."""
    saved = Settings(folder)
    return {
        "language": saved.language,
        "scheme": saved.scheme,
        "animations": saved.animations,
        "geometry": saved.geometry.hex(),
        "game": _variant(saved.variant),
        "sheet-game": _variant(saved.sheet_variant),
        "custom": saved.custom_variant and _variant(saved.custom_variant),
        "level": saved.level,
        "unsolvable": saved.unsolvable_too,
        "technique": saved.technique and str(saved.technique),
        "merging": saved.auto_brackets,
        "big-numbers": saved.big_numbers,
        "player": saved.player,
        "players": saved.players,
        "odd-rows": saved.odd_rows,
        "folder": saved.last_folder,
        "recent-sheets": saved.recent_sheets,
        "export": saved.export_suffix,
        "paper": saved.paper,
    }


def in_play(folder, player):
    """Each mode, as the player finds it after a start."""
    with _started(folder, player) as session:
        sprint, duel, lesson = session.sprint, session.match, session.learning
        return {
            "practice": _table(session.today),
            "sprint": {
                **_series(sprint),
                "course": "two-minutes",
                "seconds_left": sprint.seconds_left,
            },
            "duel": {
                **_series(duel),
                "names": [side.name for side in duel.scoreboard.teams],
                "scores": duel.scoreboard.scores,
                "answering": duel.answering,
                "seconds_left": duel.seconds_left,
            },
            "lesson": {**_table(lesson), "name": lesson.lesson_name, "part": str(lesson.part)},
        }


def teams(folder, player):
    with _started(folder, player) as session:
        projector = session.projector
        return {"teams": list(map(tuple, projector.scoreboard.teams)), "number": projector.number}


def player(folder, player):
    saved = Settings(folder)
    saved.player = player
    return {"name": dict(saved.names)[player], "game": _variant(saved.variant)}


def stars(folder, player):
    """Of the lessons that have any."""
    with _started(folder, player) as session:
        earned = {name: session.learning.stars(lesson) for name, lesson in LESSONS.items()}
    return {name: count for name, count in earned.items() if count}


def sprint_best(folder, player, rules):
    """Under a preset."""
    with _started(folder, player, PRESETS[rules]) as session:
        session.sprint.to_lobby()
        return session.sprint.best


def days_in_a_row(folder, player):
    with _started(folder, player) as session:
        return session.days_in_a_row


def unsaved_sheet(folder):
    return sheet(folder / "unsaved.cal24")


def sheet(path):
    opened = read_sheet(path)
    options, printings = opened.options, range(opened.printing_count)
    return {
        "title": opened.title,
        "instructions": opened.instructions,
        "minutes": opened.minutes,
        "versions": opened.versions,
        "sheets": opened.sheets,
        "options": {
            "paper": options.paper,
            "as_cards": options.as_cards,
            "steps": options.steps,
            "compact": options.compact,
            "two_sided": options.two_sided,
            "key": str(options.key),
            "all_ways": options.all_ways,
            "explain": options.explain,
        },
        "sections": [_section(section) for section in opened.sections],
        "points": [question.points for question in opened.questions(0)],
        "questions": [
            [_hand(each.challenge) for each in opened.questions(printing)] for printing in printings
        ],
    }


@contextmanager
def _started(folder, player, variant=None):
    """The player's session, from the services that the window starts with."""
    saved = Settings(folder)
    saved.player = player
    saved.variant = variant or saved.variant
    worker, world = Worker(saved), World(lambda: 0.0, lambda: _RECORDED, Random(1))
    games = Games(saved, Players(saved, worker), worker, world)
    try:
        deadline = monotonic() + 60
        while not worker.idle:
            assert monotonic() < deadline, "the worker never came to rest"
            QCoreApplication.processEvents()
            sleep(0.001)
        yield games.state
    finally:
        worker.shut_down()
        saved.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _no_trouble(trouble, path):
    raise AssertionError(f"{trouble} with {path}")


def _hand(challenge):
    cards = " ".join(f"{card.rank}{card.suit}" for card in challenge.cards)
    return f"{cards} = {challenge.target}"


def _rules(rules):
    return {
        "target": rules.target,
        "whole_steps": rules.whole_steps,
        "use_all_cards": rules.use_all_cards,
        "extra_operators": rules.extra_operators,
        "face_value": rules.face_value,
        "either_sign": rules.either_sign,
    }


def _variant(variant):
    """A preset's name, or else its fields."""
    deck = variant.deck
    fields = {
        **_rules(variant.rules),
        "pack": deck.pack,
        "size": deck.size,
        "targets": deck.targets and list(deck.targets),
        "red_is_negative": deck.red_is_negative,
    }
    return next((name for name, preset in PRESETS.items() if preset == variant), fields)


def _result(result):
    return {
        "cards": [[card.rank, card.suit] for card in result.challenge.cards],
        "rules": _rules(result.challenge.rules),
        "mode": result.mode,
        "occasion": result.occasion,
        "level": result.level,
        "technique": str(result.technique or ""),
        "outcome": str(result.outcome),
        "seconds": result.seconds,
        "tries": result.tries,
        "hints": result.hints,
        "answer": result.answer,
    }


def _table(mode):
    if not (attempt := mode.attempt):
        return {"phase": str(mode.phase), "hand": None}
    return {
        "phase": str(mode.phase),
        "hand": _hand(attempt.challenge),
        "steps": [str(step) for step in attempt.round.steps],
        "text": attempt.round.text,
        "can_undo": attempt.timeline.can_move(-1),
        "seconds": attempt.seconds,
        "tries": attempt.tries,
        "hints": attempt.hints,
        "hint_on_show": attempt.coaching.on_show,
    }


def _series(mode):
    return {**_table(mode), "outcomes": [str(result.outcome) for result in mode.results]}


def _section(section):
    return {
        "game": _variant(section.variant),
        "count": section.count,
        "levels": list(section.levels),
        "techniques": [str(each) for each in section.techniques],
        "points": section.points,
        "own": section.own and [_hand(each) for each in section.own],
        "edited": section.edited,
        "unsolvable": [_hand(each) for each in section.unsolvable],
        "repeats": section.repeats,
    }
