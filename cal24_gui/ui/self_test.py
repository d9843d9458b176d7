"""`cal24 --self-test`: proves that a build works by using it as a player would."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import cast

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QAbstractButton, QApplication

from cal24_gui.core.presets import Variant
from cal24_gui.files.reading.any_file import read_hands
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_by_suffix
from cal24_gui.paper.booklet import WHOLE
from cal24_gui.paper.documents import sheet_document, solutions_document
from cal24_gui.teach.papers.sheet import PrintOptions, Sheet
from cal24_gui.ui.app import application
from cal24_gui.ui.dialogs.guide import show_teachers_guide
from cal24_gui.ui.learn.page import LearnPage
from cal24_gui.ui.play.page import PlayPage
from cal24_gui.ui.services import speaker
from cal24_gui.ui.services.tones import Sound
from cal24_gui.ui.solve.page import SolvePage
from cal24_gui.ui.window import Window
from cal24_gui.ui.worksheets.page import WorksheetsPage
from cal24_gui.words.language import tr


class SelfTestError(Exception):
    pass


def run() -> None:
    app = application()
    with TemporaryDirectory() as folder:  # The player's own settings are left alone.
        window = Window(Path(folder), "en")
        window.sounds.backends = ("NULL",)  # It takes the samples, and makes no noise.
        window.show()
        try:
            _expect("the icon loads", lambda: not app.windowIcon().pixmap(32).isNull())
            _play(window)
            _play_sound(window)
            _expect("it is saved", lambda: len(window.players.history.entries("")) == 1)
            _solve_and_export(window, Path(folder))
            lesson = cast(LearnPage, window.open("learn")).mode
            _expect("a lesson starts", lambda: bool(lesson.attempt and lesson.attempt.walkthrough))
            for name in ("progress", "settings"):
                window.open(name)
            sheets = cast(WorksheetsPage, window.open("worksheets"))
            _expect("a worksheet is made", lambda: sheets.editor.ready)
            _write_word(window, sheets.editor.sheet, Path(folder, "sheet.docx"))
            window.settings.language = "zh_CN"
            _expect("it speaks Chinese", lambda: tr("Play") != "Play")
            guide = show_teachers_guide(window).pages
            _expect("the guide opens", lambda: "教师指南" in guide.toPlainText())
        finally:
            window.close()


def _play(window: Window) -> None:
    page = cast(PlayPage, window.page)
    board = page.table.board
    while board.pointer.target:
        cast(QAbstractButton, board.pointer.target).click()
    _expect("the first hand is won", lambda: bool(page.game.answer))
    window.settings.variant = Variant()
    board = page.table.board
    _expect("a hand is dealt", lambda: board.round is not None)
    window.play(Variant().challenge((3, 8, 8, 9)))
    _expect("the hand is laid out", lambda: window.worker.idle)
    for key in (3, "−", 1, "×", 2, "×", 0):
        (board.felt.spread.cards[key] if isinstance(key, int) else board.pad.keys[key]).click()
    _expect("(9 − 8) × 8 × 3 wins", lambda: str(page.game.answer) == "(9 − 8) × 8 × 3")


def _play_sound(window: Window) -> None:
    """The game would keep silent about a missing library, so this goes to the speaker itself."""
    played: list[bool] = []
    job = partial(speaker.play, Sound, window.sounds.backends)
    window.worker.start_daemon(job, played.append)
    _expect("a sound device opens", lambda: played == [True])


def _solve_and_export(window: Window, folder: Path) -> None:
    page = cast(SolvePage, window.open("solve")).one_hand
    page.entry.field.setText("2 4 8 10")
    _expect("2 4 8 10 is solved", lambda: bool(page.commands()))
    solved = [page.listed()]
    for suffix in formats_by_suffix(Content.SOLUTIONS):
        path = folder / f"solutions{suffix}"
        window.saver.save(path, partial(solutions_document, solved, True, False))
        _expect(f"{path.name} is written", lambda: not window.saver.running)
        if suffix != ".pdf":
            _expect(
                f"{path.name} reads back", partial([(2, 4, 8, 10)].__eq__, read_hands(path).hands)
            )
    solutions = json.loads((folder / "solutions.json").read_bytes())[0]["solutions"]
    _expect("it holds 11 solutions", lambda: len(solutions) == 11)


def _write_word(window: Window, sheet: Sheet, path: Path) -> None:
    sheet = replace(sheet, options=PrintOptions(compact=True))
    window.saver.save(path, partial(sheet_document, sheet, WHOLE))
    _expect("a Word file is written", lambda: not window.saver.running)
    hands = [question.challenge.ranks for question in sheet.questions(0)]
    _expect("it reads back", partial(hands.__eq__, read_hands(path).hands))


def _expect(what: str, holds: Callable[[], bool]) -> None:
    deadline = monotonic() + 30
    while not holds():
        if monotonic() > deadline:
            raise SelfTestError(f"self-test failed: expected that {what}")
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, 20)
