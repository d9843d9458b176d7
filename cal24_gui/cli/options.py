"""The options that several commands share: the rules, and a list of hands to read."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cal24_gui.cli.language import language_option
from cal24_gui.cli.output import PATH, BadInput, Callback, input_file
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause, Refusal, tr_later
from cal24_gui.core.rules import MAX_CARDS_WITH_EXTRAS, Rules
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.solving.reading.hand_list import HandList, read_list, require_something
from cal24_gui.solving.reading.line import expected_for
from cal24_gui.words.language import listed, tr
from cal24_gui.words.lists import account, guess_text, hands_found_text, problem_text
from cal24_gui.words.reasons import refusal_text


def with_variant(default: str) -> Callable[[Callback], Callback]:
    """Adds the options for rules. The command gets a `variant`, and may let a Refusal through."""

    def decorate(command: Callback) -> Callback:
        @click.option(
            "--rules",
            type=click.Choice(list(PRESETS), case_sensitive=False),
            default=default,
            show_default=True,
            help=tr_later("The preset that the next six options change."),
        )
        @click.option("--target", type=int, help=tr_later("The number to make."))
        @click.option(
            "--whole-steps", is_flag=True, help=tr_later("No fractions, nothing below zero.")
        )
        @click.option("--any-cards", is_flag=True, help=tr_later("Cards may be left out."))
        @click.option("--operators", help=tr_later("Extra operators: any of ^ √ (or sqrt) and !."))
        @click.option("--face-value", type=int, help=tr_later("What J, Q and K all count as."))
        @click.option(
            "--either-sign", is_flag=True, help=tr_later("The target's negative counts too.")
        )
        @language_option
        @wraps(command)
        def run(
            rules: str,
            target: int | None,
            whole_steps: bool,
            any_cards: bool,
            operators: str | None,
            face_value: int | None,
            either_sign: bool,
            **others: Any,
        ) -> None:
            preset = PRESETS[rules]
            try:
                changed = Rules(
                    preset.rules.target if target is None else target,
                    preset.rules.whole_steps or whole_steps,
                    preset.rules.use_all_cards and not any_cards,
                    preset.rules.extra_operators if operators is None else operators,
                    face_value,
                    preset.rules.either_sign or either_sign,
                    preset.rules.school,
                )
                deck = preset.deck if target is None else replace(preset.deck, targets=None)
                if changed.extra_operators:  # The given hand decides the size, not the preset.
                    deck = replace(deck, size=min(deck.size, MAX_CARDS_WITH_EXTRAS))
                command(variant=Variant(changed, deck), **others)
            except Refusal as refusal:
                raise BadInput(refusal_text(refusal)) from refusal

        return run

    return decorate


def list_options(command: Callback) -> Callback:
    file = click.option(
        "--file", type=PATH, help=tr_later("A list of hands: text, CSV, a workbook, Word or JSON.")
    )
    size = click.option("--cards", "size", type=int, help=tr_later("How many cards a hand has."))
    columns = click.option(
        "--columns", help=tr_later("The columns that hold the cards, such as 2-5 or B,C,D,E.")
    )
    return file(size(columns(command)))


def read_listed(file: Path, size: int | None, columns: str | None, variant: Variant) -> HandList:
    """Reads the list in the file. Its problems, and the account of its lines, go to stderr."""
    with input_file(file):
        grids = read_grids(file, never_cancelled)
    found = read_list(grids, expected_for(variant, size), _columns(columns) if columns else None)
    require_something(found)
    for problem in found.problems:
        click.echo(problem_text(problem), err=True)
    for line in found.guesses:
        click.echo(guess_text(line), err=True)
    if found.passed_over:
        lines = listed(map(str, found.passed_over[:21]), most=20)
        click.echo(tr("Lines passed over: {lines}").format(lines=lines), err=True)
    click.echo(" · ".join([hands_found_text(len(found.hands)), *account(found)]), err=True)
    if not found.hands:
        sys.exit(2)
    return found


def _columns(text: str) -> list[int]:
    """Reads "2-5" and "B,C,D,E" alike as [2, 3, 4, 5]."""
    chosen: list[int] = []
    for part in re.split(r"[,，\s]+", text.strip().upper()):
        names = re.split("[-:]", part, maxsplit=1)
        if not all(re.fullmatch("[1-9][0-9]?|[A-Z]", name) for name in names):
            raise Refusal(Cause.BAD_COLUMNS)
        ends = [int(name) if name.isdigit() else ord(name) - ord("A") + 1 for name in names]
        chosen += range(min(ends), max(ends) + 1)
    return chosen
