"""Makes the pictures in docs/pictures:  .venv/bin/python tests/tools/screenshots.py"""

import os
import tempfile
from datetime import datetime
from pathlib import Path
from random import Random

from children import Child
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.presets import PRESETS
from cal24_gui.store.history import History
from cal24_gui.store.rows import Entry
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


def take(language, shots, suffix="", days=0):
    with tempfile.TemporaryDirectory() as folder:
        Settings(Path(folder)).variant = CLASSIC
        play_days(History(Path(folder), print), days)
        window = Window(Path(folder), language)
        window.resize(1120, 700)
        window.show()
        for name in shots(window):
            settle(window)
            picture = (QApplication.activeModalWidget() or window).grab()
            picture.save(str(PICTURES / f"{name}{suffix}.png"))
        window.close()


def play_days(history, days):
    """A simulated child plays up to the last hand of today."""
    rounds = Child(1150, 45, "when stuck").play(CLASSIC, days, seed=3)
    for result in rounds[:-1]:
        history.add(Entry("", datetime.now().astimezone() - (rounds[-1].day - result.day), result))
    history.save()


def after_a_week(window):
    settle(window)
    today = window.games.state.today
    window.games.send(today.write, str(today.attempt.puzzle.easiest))
    settle(window)
    window.games.send(today.next_hand)
    settle(window)
    yield "day"
    window.open("progress")
    yield "progress"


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


def solving(window):
    window.open("solve").one_hand.entry.field.setText("2 4 8 10")
    yield "solve"


def english(window):
    play(window, 0, "−", 1, "×")
    yield "play"
    yield from projector(window)
    yield from solving(window)
    yield from teaching(window, LIST, ["Week 9", "Week 10", "Week 11"], "3B", "Pupil ")


def teaching(window, hands, titles, class_name, pupil):
    title, *papers = titles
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
    random = Random(1)
    for number, paper in enumerate(papers):
        send(state.add_paper, Sheet((Section(PRESETS["tables"], 10),), str(number), paper))
        settle(window)
        for _ in state.roster:
            wrong = random.sample(range(4, 11), random.randrange(5))
            send(state.marking.enter, " ".join(map(str, wrong)))
    send(state.turn_to, "class")
    send(state.term.show_pupil, state.roster[2].key)
    yield "class"


def chinese(window):
    yield from solving(window)
    yield from teaching(
        window, CHINESE_LIST, ["第九周练习", "第十周练习", "单元测验"], "三（2）班", "学生"
    )
    yield from projector(window)
    window.settings.scheme = "dark"
    play(window, 2, "÷", 1, "×")
    yield "play"


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = application()
    PICTURES.mkdir(exist_ok=True)
    take("en", english)
    take("en", after_a_week, days=5)
    take("zh_CN", chinese, "-zh")
