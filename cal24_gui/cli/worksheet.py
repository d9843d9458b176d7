"""cal24 worksheet."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import click

from cal24_gui.cli.lists import list_options, read_listed
from cal24_gui.cli.options import with_game
from cal24_gui.cli.output import output_file, require_apart, say
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import keep_going
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.game.sheets.worksheet import USUAL_COUNT, VERSIONS, Order, compose, new_code
from cal24_gui.ui.paper.writers import load_fonts


def _levels(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    if not re.fullmatch(r"[1-5]([-–][1-5])?", text):
        raise click.BadParameter("give a level from 1 to 5, or a range such as 1-3")
    low, high = sorted((int(text[0]), int(text[-1])))
    return low, high


def _readable(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    """Python passes on the bytes of an argument that are not UTF-8, as lone surrogates."""
    if text and re.search("[\ud800-\udfff]", text):
        raise click.BadParameter("it is not valid UTF-8")
    return text


@click.command()
@click.option("--output", type=click.Path(path_type=Path), required=True, help="The PDF to write.")
@with_game("beginner")
@click.option("--count", type=int, help="How many questions: 20, or all of --file.")
@click.option(
    "--levels", default="1-5", show_default=True, callback=_levels, help="From 1, very easy, to 5."
)
@click.option(
    "--code",
    callback=_readable,
    help="Any short text. The same code and settings give the same sheet.",
)
@click.option("--versions", type=click.IntRange(1, len(VERSIONS)), default=1, help="A, B, C…")
@list_options
@click.option("--title", callback=_readable, default="", help="The heading.")
@click.option("--paper", type=click.Choice(["A4", "Letter"], case_sensitive=False), default="A4")
@click.option("--numbers", is_flag=True, help="Plain numbers, not cards.")
@click.option("--steps", is_flag=True, help="A line for each step, and steps in the key.")
@click.option("--all-ways", is_flag=True, help="Every solution in the key, not only the easiest.")
def worksheet(
    output: Path,
    game: Game,
    count: int | None,
    levels: tuple[int, int],
    code: str | None,
    versions: int,
    file: Path | None,
    size: int | None,
    columns: str | None,
    title: str,
    paper: str,
    numbers: bool,
    steps: bool,
    all_ways: bool,
) -> None:
    """Make a worksheet with its answer key. It needs no display."""
    from cal24_gui.ui.paper.paper import write_pdf
    from cal24_gui.ui.paper.sheet import MAX_TITLE, Look, SheetLayout
    from cal24_gui.ui.words.sheet import footer, left_out

    if output.suffix.lower() != ".pdf":
        raise Refusal(Cause.UNKNOWN_FORMAT, text=output.name, formats=".pdf")
    if len(title) > MAX_TITLE:
        raise click.BadParameter(f"at most {MAX_TITLE} characters", param_hint="--title")
    require_apart(file, output)
    if size is not None:
        game = replace(game, deck=replace(game.deck, size=size))
    found = read_listed(file, size, columns, game) if file else None
    own = tuple(found.challenges(game)) if found else None
    count = (len(own) if own else USUAL_COUNT) if count is None else count
    code = new_code(Random()) if code is None else code
    order = Order(game, code, count, levels, versions, all_ways, own)
    sheet = compose(order, keep_going)
    if note := left_out(sheet):
        click.echo(note, err=True)
    load_fonts()
    layout = SheetLayout(sheet, Look(title, paper, not numbers, steps))
    with output_file(output) as stream:
        write_pdf(layout.pages(), paper, layout.title, stream)
    say(footer(sheet, 0))
    sys.exit(2 if found and found.problems else 0)
