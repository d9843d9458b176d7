"""cal24 solve."""

import sys
from contextlib import nullcontext
from pathlib import Path

import click

from cal24_gui.cli.options import hand_and_rules, output_file, with_game
from cal24_gui.core import solver
from cal24_gui.core.advice import advise
from cal24_gui.core.presets import Game
from cal24_gui.core.searching import keep_going
from cal24_gui.files.export import WRITERS, format_of
from cal24_gui.files.report import Report, Solved
from cal24_gui.ui.rule_words import advice_lines
from cal24_gui.ui.words import report_labels


@click.command()
@click.argument("cards", nargs=-1, required=True)
@with_game("classic")
@click.option("--first", is_flag=True, help="Any one solution, as fast as possible.")
@click.option("--easiest", is_flag=True, help="Only the easiest solution.")
@click.option("--steps", is_flag=True, help="Show each step.")
@click.option("--output", type=click.Path(path_type=Path), help="Write to this file.")
@click.option("--format", "form", type=click.Choice(list(WRITERS), case_sensitive=False))
def solve(
    cards: tuple[str, ...],
    game: Game,
    first: bool,
    easiest: bool,
    steps: bool,
    output: Path | None,
    form: str | None,
) -> None:
    """List every distinct solution of a hand, easiest first."""
    if first and easiest:
        raise click.UsageError("--first and --easiest exclude each other")
    form = form or (format_of(output) if output else "text")
    hand, rules = hand_and_rules(" ".join(cards), game)
    if first:
        one = solver.first_solution(hand, rules)
        solved = Solved(hand, rules.target, [one] if one else [], None if one else 0)
    else:
        every = solver.solve(hand, rules)
        solved = Solved(hand, rules.target, every[:1] if easiest else every, len(every))
    with output_file(output) if output else nullcontext(sys.stdout.buffer) as file:
        WRITERS[form](Report([solved], report_labels(), steps), file)
    if not (solved.solutions or first or output) and form == "text":
        for line in advice_lines(advise(hand, rules, keep_going)):
            click.echo(f"  {line}".encode())
    sys.exit(0 if solved.solutions else 1)
