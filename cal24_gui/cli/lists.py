"""The options for reading a list of hands."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

import click

from cal24_gui.cli.help import tr_later
from cal24_gui.cli.options import Callback
from cal24_gui.cli.output import input_file
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.teach.reading.hand_list import HandList, read_list, require_something
from cal24_gui.teach.reading.line import expected_for
from cal24_gui.words.language import listed, tr
from cal24_gui.words.lists import account, hands_found_text, problem_text


def list_options(command: Callback) -> Callback:
    options: list[Callable[[Callback], Callback]] = [
        click.option(
            "--file",
            type=click.Path(path_type=Path),
            help=tr_later("A list of hands: text, CSV, a workbook, Word or JSON."),
        ),
        click.option("--cards", "size", type=int, help=tr_later("How many cards a hand has.")),
        click.option(
            "--columns", help=tr_later("The columns that hold the cards, such as 2-5 or B,C,D,E.")
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def read_listed(file: Path, size: int | None, columns: str | None, variant: Variant) -> HandList:
    """The list in the file. Its problems, and the account of its lines, go to stderr."""
    with input_file(file):
        grids = read_grids(file, never_cancelled)
    found = read_list(grids, expected_for(variant, size), _columns(columns) if columns else None)
    require_something(found)
    for problem in found.problems:
        click.echo(problem_text(problem), err=True)
    if found.passed_over:
        lines = listed(map(str, found.passed_over[:21]), most=20)
        click.echo(tr("Lines passed over: {lines}").format(lines=lines), err=True)
    click.echo(" · ".join([hands_found_text(len(found.hands)), *account(found)]), err=True)
    if not found.hands:
        sys.exit(2)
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
