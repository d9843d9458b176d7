"""cal24 solve."""

import sys
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

import click

from cal24_gui.cli.lists import list_options, read_listed
from cal24_gui.cli.options import output_file, typed_challenge, with_game
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import keep_going
from cal24_gui.core.solver.advice import advise
from cal24_gui.files.writing.export import SUFFIXES, format_of
from cal24_gui.files.writing.report import Report
from cal24_gui.game.batch import Batch, Solved, Which, solve_one
from cal24_gui.ui.paper.writers import writer_for
from cal24_gui.ui.words.advice import advice_lines
from cal24_gui.ui.words.files import line_text, report_labels, too_large_text


@click.command()
@click.argument("cards", nargs=-1)
@list_options
@with_game("classic")
@click.option("--first", is_flag=True, help="Any one solution, as fast as possible.")
@click.option("--easiest", is_flag=True, help="Only the easiest solution.")
@click.option("--steps", is_flag=True, help="Show each step.")
@click.option("--output", type=click.Path(path_type=Path), help="Write to this file.")
@click.option(
    "--format",
    "form",
    type=click.Choice(list(SUFFIXES.values()), case_sensitive=False),
    help="By default, what the name of the output says, or text.",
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
    output: Path | None,
    form: str | None,
) -> None:
    """List every distinct solution of a hand, or of each hand in a file, easiest first."""
    form = form or (format_of(output) if output else "text")
    for wrong, message in (
        (first and easiest, "--first and --easiest exclude each other"),
        (bool(cards) == bool(file), "give either the cards or --file"),
        (columns and not file, "--columns goes with --file"),
        (form in ("xlsx", "pdf") and not output, f"--format {form} needs --output"),
        (
            file and output and output.exists() and file.exists() and file.samefile(output),
            "--output would replace --file",
        ),
    ):
        if wrong:
            raise click.UsageError(message)
    which = Which.FIRST if first else Which.EASIEST if easiest else Which.ALL

    def write(hands: Iterable[Solved]) -> None:
        with output_file(output) if output else nullcontext(sys.stdout.buffer) as stream:
            writer_for(form)(Report(hands, report_labels(), steps), stream)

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
            click.echo(line_text(found.lines[place], too_large_text([challenge])), err=True)
        sys.exit(2 if found.problems or batch.too_large else 0)
    challenge = typed_challenge(" ".join(cards), game, size)
    solved = solve_one(challenge, which, keep_going)
    write([solved])
    if not (solved.solutions or first or output) and form == "text":
        for line in advice_lines(advise(challenge.ranks, challenge.rules, keep_going)):
            click.echo(f"  {line}".encode())
    sys.exit(0 if solved.solutions else 1)
