"""The options for reading a list of hands."""

import re
from collections.abc import Callable
from pathlib import Path

import click

from cal24_gui.cli.options import Command
from cal24_gui.cli.output import BadInput
from cal24_gui.core.presets import Game
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.reading.grid import read_file
from cal24_gui.files.reading.hand_list import HandList, read_list
from cal24_gui.ui.words.files import open_failure_text, problem_lines


def list_options(command: Command) -> Command:
    options: list[Callable[[Command], Command]] = [
        click.option(
            "--file",
            type=click.Path(path_type=Path),
            help="A list of hands: text, CSV, TSV, XLSX or JSON.",
        ),
        click.option("--cards", "size", type=int, help="How many cards a hand has."),
        click.option("--columns", help="The columns that hold the cards, such as 2-5 or B,C,D,E."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def read_listed(file: Path, size: int | None, columns: str | None, game: Game) -> HandList:
    """The list in the file. Its problems go to stderr."""
    try:
        data = read_file(file)
    except OSError as error:
        raise BadInput(open_failure_text(str(file), error)) from error
    deck = game.deck
    found = read_list(
        data,
        deck.size if size is None else size,
        _columns(columns) if columns else None,
        deck.ranks,
    )
    for line in problem_lines(found.problems, most=None):
        click.echo(line, err=True)
    if not found.hands:
        raise Refusal(Cause.NO_HANDS)
    return found


def _columns(text: str) -> list[int]:
    chosen: list[int] = []
    for part in re.split(r"[,，\s]+", text.strip().upper()):
        if not (match := re.fullmatch(r"([1-9][0-9]?|[A-Z])(?:[-:]([1-9][0-9]?|[A-Z]))?", part)):
            raise Refusal(Cause.BAD_COLUMNS)
        ends = [
            int(end) if end.isdigit() else ord(end) - ord("A") + 1 for end in match.groups(match[1])
        ]
        chosen += range(min(ends), max(ends) + 1)
    return chosen
