"""The cal24 command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click

from cal24_gui import __version__
from cal24_gui.core import checker, solver
from cal24_gui.core.cards import read_hand
from cal24_gui.core.presets import Game
from cal24_gui.core.reasons import Refusal
from cal24_gui.files.export import WRITERS, format_of
from cal24_gui.files.report import Report, Solved
from cal24_gui.files.saving import saving
from cal24_gui.ui import words

# An answer may start with a minus sign, which is no option.
_PLAIN_ARGUMENTS = {"ignore_unknown_options": True}


class BadInput(click.ClickException):
    exit_code = 2


@click.group(invoke_without_command=True)
@click.option("--self-test", is_flag=True, help="Open the window, try it out, and exit.")
@click.version_option(__version__, prog_name="Cal24")
@click.pass_context
def main(context: click.Context, self_test: bool) -> None:
    """The 24 game. With no command, opens the window.

    Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input.
    """
    if self_test:
        from cal24_gui.ui.self_test import run as run_self_test

        run_self_test()
        click.echo("self-test passed")
        context.exit()
    if context.invoked_subcommand is None:
        from cal24_gui.ui.app import run

        context.exit(run())


@main.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--target", type=int, help="The number to make.")
@click.option("--first", is_flag=True, help="Any one solution, as fast as possible.")
@click.option("--easiest", is_flag=True, help="Only the easiest solution.")
@click.option("--steps", is_flag=True, help="Show each step.")
@click.option("--output", type=click.Path(path_type=Path), help="Write to this file.")
@click.option("--format", "form", type=click.Choice(list(WRITERS), case_sensitive=False))
def solve(
    cards: tuple[str, ...],
    target: int | None,
    first: bool,
    easiest: bool,
    steps: bool,
    output: Path | None,
    form: str | None,
) -> None:
    """List every distinct solution of a hand, easiest first."""
    if first and easiest:
        raise click.UsageError("--first and --easiest exclude each other")
    with _refusals():
        form = form or (format_of(output) if output else "text")
        rules = Game().rules if target is None else replace(Game().rules, target=target)
        hand = read_hand(" ".join(cards))
        if first:
            one = solver.first_solution(hand, rules)
            solved = Solved(hand, rules.target, [one] if one else [], None if one else 0)
        else:
            every = solver.solve(hand, rules)
            solved = Solved(hand, rules.target, every[:1] if easiest else every, len(every))
        report = Report([solved], words.report_labels(), steps)
        if output:
            try:
                with saving(output) as file:
                    WRITERS[form](report, file)
            except OSError as error:
                raise BadInput(words.save_failure_text(str(output), error)) from error
        else:
            WRITERS[form](report, sys.stdout.buffer)
    sys.exit(0 if solved.solutions else 1)


@main.command(context_settings=_PLAIN_ARGUMENTS)
@click.argument("cards")
@click.argument("answer")
def check(cards: str, answer: str) -> None:
    """Judge an answer: cal24 check "3 8 8 9" "(9-8)*8*3"."""
    with _refusals():
        rules = Game().rules
        verdict = checker.check(read_hand(cards), answer, rules)
    click.echo(words.verdict_text(verdict, rules).encode())
    sys.exit(0 if verdict.ok else 1)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(words.refusal_text(refusal)) from refusal
