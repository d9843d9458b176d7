"""cal24 solve."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from cal24_gui.cli.help import Command, tr_later
from cal24_gui.cli.lists import list_options, read_listed
from cal24_gui.cli.options import with_game
from cal24_gui.cli.output import output_file, require_apart, say, standard_output
from cal24_gui.core.presets import Game, typed_challenge
from cal24_gui.core.pulse import keep_going
from cal24_gui.core.solver.advice import advise
from cal24_gui.files.writing.formats import FORMATS, Format, format_of
from cal24_gui.files.writing.report import Report
from cal24_gui.game.batch import Batch, Solved, Which, solve_one
from cal24_gui.ui.paper.writers import writer_for
from cal24_gui.ui.words.advice import advice_lines
from cal24_gui.ui.words.files import line_text, report_labels, too_large_text


def _no_options(
    context: click.Context, _: click.Parameter, words: tuple[str, ...]
) -> tuple[str, ...]:
    """click lets unknown options through, for the sake of -6. A mistyped one is no card."""
    for word in words:
        if re.match(r"--|-(?![0-9]|[atjqk]\b)", word, re.I):
            raise click.NoSuchOption(word, ctx=context)
    return words


@click.command(
    cls=Command,
    help=tr_later(
        "List every distinct solution of a hand, or of each hand in a file, easiest first."
    ),
    context_settings={"ignore_unknown_options": True},
)
@click.argument("cards", nargs=-1, callback=_no_options)
@list_options
@with_game("classic")
@click.option("--first", is_flag=True, help=tr_later("Any one solution, as fast as possible."))
@click.option("--easiest", is_flag=True, help=tr_later("Only the easiest solution."))
@click.option("--steps", is_flag=True, help=tr_later("Show each step."))
@click.option("--explain", is_flag=True, help=tr_later("Say how one would find each solution."))
@click.option("--output", type=click.Path(path_type=Path), help=tr_later("Write to this file."))
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help=tr_later("By default, what the name of the output says, or text."),
)
def solve(
    cards: tuple[str, ...],
    file: Path | None,
    size: int | None,
    columns: str | None,
    game: Game,
    first: bool,
    easiest: bool,
    steps: bool,
    explain: bool,
    output: Path | None,
    format_name: str | None,
) -> None:
    if first and easiest:
        raise click.UsageError("--first and --easiest exclude each other")
    if bool(cards) == bool(file):
        raise click.UsageError("give either the cards or --file")
    if columns and not file:
        raise click.UsageError("--columns goes with --file")
    require_apart(file, output)
    form = _format(format_name, output)
    which = Which.ALL
    if first:
        which = Which.FIRST
    elif easiest:
        which = Which.EASIEST

    def write(hands: Iterable[Solved]) -> None:
        with output_file(output) if output else standard_output() as stream:
            writer_for(form)(Report(hands, report_labels(), steps, explain=explain), stream)

    if file:
        found = read_listed(file, size, columns, game)
        challenges = found.challenges(game)
        # Results that go to the terminal show the progress themselves.
        hidden = not sys.stderr.isatty() or (not output and sys.stdout.isatty())
        with click.progressbar(
            challenges, file=sys.stderr, hidden=hidden, update_min_steps=len(challenges) // 500 + 1
        ) as bar:
            batch = Batch(bar, which, keep_going)
            write(batch)
        for place, challenge in batch.too_large.items():
            click.echo(line_text(found.hand_lines[place], too_large_text([challenge])), err=True)
        sys.exit(2 if found.problems or batch.too_large else 0)
    challenge = typed_challenge(" ".join(cards), game, size)
    solved = solve_one(challenge, which, keep_going)
    write([solved])
    if not (solved.solutions or first or output) and form is FORMATS["text"]:
        for line in advice_lines(advise(challenge.ranks, challenge.rules, keep_going)):
            say(f"  {line}")
    sys.exit(0 if solved.solutions else 1)


def _format(name: str | None, output: Path | None) -> Format:
    if not name:
        return format_of(output) if output else FORMATS["text"]
    if not (output or FORMATS[name].is_text):
        raise click.UsageError(f"--format {name} needs --output")
    return FORMATS[name]
