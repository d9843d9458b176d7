"""The command that solves one hand, or a list of them."""

import re
import sys
from pathlib import Path

import click

from cal24_gui.cli.language import Command
from cal24_gui.cli.options import list_options, read_listed, with_variant
from cal24_gui.cli.output import (
    chosen_format,
    output_options,
    refuse_to_replace,
    say,
    write_document,
)
from cal24_gui.core.batch import Batch, SolutionScope, solve_one
from cal24_gui.core.presets import Variant, typed_challenge
from cal24_gui.core.reasons import tr_later
from cal24_gui.core.solver.advice import advise
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.writing.document import Content
from cal24_gui.paper.documents import solutions_document
from cal24_gui.words.advice import advice_lines
from cal24_gui.words.language import tr
from cal24_gui.words.lists import line_text, too_large_text


@click.command(
    cls=Command,
    help=tr_later(
        "List every distinct solution of a hand, or of each hand in a file, easiest first."
    ),
    context_settings={"ignore_unknown_options": True},
)
@click.argument("cards", nargs=-1)
@list_options
@with_variant("classic")
@click.option("--first", is_flag=True, help=tr_later("Any one solution, as fast as possible."))
@click.option("--easiest", is_flag=True, help=tr_later("Only the easiest solution."))
@click.option("--steps", is_flag=True, help=tr_later("Show each step."))
@click.option("--explain", is_flag=True, help=tr_later("Say how one would find each solution."))
@output_options(Content.SOLUTIONS)
def solve(
    cards: tuple[str, ...],
    file: Path | None,
    size: int | None,
    columns: str | None,
    variant: Variant,
    first: bool,
    easiest: bool,
    steps: bool,
    explain: bool,
    output: Path | None,
    format_name: str | None,
) -> None:
    for word in cards:  # click lets unknown options through, for the sake of -6 and -Q.
        if re.match(r"--|-(?![0-9]|[atjqk]\b)", word, re.I):
            raise click.NoSuchOption(word)
    if first and easiest:
        raise click.UsageError(tr("--first and --easiest exclude each other"))
    if bool(cards) == bool(file):
        raise click.UsageError(tr("give either the cards or --file"))
    if columns and not file:
        raise click.UsageError(tr("--columns goes with --file"))
    refuse_to_replace(file, output)
    kind = chosen_format(format_name, output, Content.SOLUTIONS)
    scope = SolutionScope.ALL
    if first:
        scope = SolutionScope.FIRST
    elif easiest:
        scope = SolutionScope.EASIEST

    if file:
        found = read_listed(file, size, columns, variant)
        challenges = found.challenges(variant)
        # Results that go to the terminal show the progress themselves.
        hidden = not sys.stderr.isatty() or (not output and sys.stdout.isatty())
        with click.progressbar(
            challenges, file=sys.stderr, hidden=hidden, update_min_steps=len(challenges) // 500 + 1
        ) as bar:
            batch = Batch(bar, scope, never_cancelled)
            write_document(solutions_document(batch, steps, explain, never_cancelled), kind, output)
        for place, challenge in batch.too_large.items():
            click.echo(line_text(found.hand_lines[place], too_large_text([challenge])), err=True)
        sys.exit(2 if found.problems or batch.too_large else 0)
    challenge = typed_challenge(" ".join(cards), variant, size)
    solved = solve_one(challenge, scope, never_cancelled)
    write_document(solutions_document([solved], steps, explain, never_cancelled), kind, output)
    if not (solved.solutions or first or output) and kind.name == "text":
        for line in advice_lines(advise(challenge.ranks, challenge.rules, never_cancelled)):
            say(f"  {line}")
    sys.exit(0 if solved.solutions else 1)
