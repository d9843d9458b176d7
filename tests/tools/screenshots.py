"""Makes the pictures in docs/pictures:  .venv/bin/python tests/tools/screenshots.py"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.match import GUEST
from cal24_gui.play.modes.race import COUNT_IN_SECONDS
from cal24_gui.play.modes.scoreboard import Team
from cal24_gui.teach.papers.sheet import Section, Sheet
from cal24_gui.ui.app import application
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.window import Window
from cal24_gui.ui.worksheets.page import _new_state

PICTURES = Path(__file__).parents[2] / "docs/pictures"
CLASSIC = PRESETS["classic"]
HAND = Challenge((Card(12, "♥"), Card(6, "♠"), Card(10, "♦"), Card(8, "♣")), CLASSIC.rules)
LIST = """Homework for 12 March
(1) 3 8 8 9     (2) 1 5 5 5
(3) 2、5、6、9  算式：________
3478, 5678, 2469
Read pages 10, 11, 12, 13
Warm up with 2 3 4"""
CHINESE_LIST = """3月12日 数学作业
(1) 3 8 8 9     (2) 1 5 5 5
(3) 2、5、6、9  算式：________
3478，5678，2469
预习课本第10、11、12、13页
先用 2 3 4 热身"""


def take(language, shots, suffix=""):
    with tempfile.TemporaryDirectory() as folder:
        Settings(Path(folder)).variant = CLASSIC
        window = Window(Path(folder), language)
        window.resize(1000, 625)
        window.show()
        for name in shots(window):
            settle(window)
            picture = (QApplication.activeModalWidget() or window).grab()
            picture.save(str(PICTURES / f"{name}{suffix}.png"))
        window.close()


def settle(window):
    """Half a second at a time, which is also long enough for the cards to arrive."""
    loop = QEventLoop()
    while True:
        QTimer.singleShot(500, loop.quit)
        loop.exec()
        if window.worker.idle:
            return


def play(window, *keys):
    window.play(HAND)
    settle(window)
    for key in keys:
        window.games.send(window.games.state.today.press, key)


def match_of_two(window):
    send, match = window.games.send, window.games.state.match
    window.page.choose(match.name)
    send(match.enter_side, 1, GUEST)
    send(match.start)
    send(match.tick, COUNT_IN_SECONDS)
    settle(window)
    match.scoreboard.teams = [Team(score=3), Team(score=2)]
    send(match.buzz, 1)
    yield "match"


def projector(window):
    send, show = window.games.send, window.games.state.projector
    window.present([CLASSIC.challenge((4, 7, 5, 1))] * 10)
    view = QApplication.activeModalWidget()
    view.showNormal()
    view.setFixedSize(window.size())
    send(show.to_lobby)
    send(show.scoreboard.set_team_count, 4)
    send(show.start)
    send(show.next_countdown)
    for side in (0, 0, 2, 3, 1, 1, 1):
        send(show.give_point, side)
    for key in (0, "×", 1):
        send(show.press, key)
    yield "projector"
    view.reject()


def english(window):
    play(window, 0, "−", 1, "×")
    yield "play"
    yield from match_of_two(window)
    yield from projector(window)
    window.learn(Technique.OVERSHOOT)
    settle(window)
    window.games.send(window.games.state.learning.step_walkthrough, 1)
    yield "learn"
    window.open("solve").one_hand.entry.field.setText("2 4 8 10")
    yield "solve"
    window.page._tabs["many"].click()
    window.page.many_hands.table.kind.setCurrentText("Needs fractions")
    yield "hands"
    yield from teaching(window, LIST, "Week 9", "3B", "Pupil ")


def teaching(window, hands, title, class_name, pupil):
    window.open("solve").many_hands.load(hands)
    yield "list"
    page = window.open("worksheets")
    send, state = page.services.loop_for(_new_state).send, page.state
    send(state.add_paper, Sheet((Section(PRESETS["tables"], 10),), "7K2M", title, versions=2))
    yield "worksheets"
    send(state.turn_to, "mark")
    send(state.new_class)
    names = "\n".join(f"{at}\t{pupil}{name}" for at, name in enumerate("ABCDEFGHIJKL", 1))
    page.pupils.load(names)
    settle(window)
    send(state.draft.set_name, class_name)
    send(state.keep_list)
    for wrong in ("4", "", "4 9 10", "7 10", "4 6h 9 10", "x"):
        send(state.marking.enter, wrong)
    send(state.marking.type, "4 10")
    yield "mark"
    send(state.change_pupils)
    page.pupils.load(names.replace(f"{pupil}G", f"{pupil}Q") + f"\n13\t{pupil}R")
    yield "pupils"
    send(state.cancel)


def chinese(window):
    yield from teaching(window, CHINESE_LIST, "第九周练习", "三（2）班", "学生")
    yield from projector(window)
    window.settings.scheme = "dark"
    play(window, 2, "÷", 1, "×")
    yield "play"


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = application()
    PICTURES.mkdir(exist_ok=True)
    take("en", english)
    take("zh_CN", chinese, "-zh")
