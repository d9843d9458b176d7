"""cal24 mark."""

from pathlib import Path

import click

from cal24_gui.cli.help import Command, tr_later
from cal24_gui.cli.options import with_game
from cal24_gui.cli.output import input_file, output_file, require_apart, standard_output
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import keep_going
from cal24_gui.files.reading.class_table import Source, class_table
from cal24_gui.files.reading.sources.any_file import read_grids
from cal24_gui.files.writing.formats import FORMATS, format_name_of
from cal24_gui.game import marking
from cal24_gui.game.sheets.sheet import dealt
from cal24_gui.store.sheet_file import read_sheet
from cal24_gui.ui.words.marks import MARK_FORMATS, how_it_was_read, write_marks


@click.command(
    cls=Command,
    help=tr_later("Mark a table with a row for each pupil and a column for each question."),
)
@click.argument("answers", type=click.Path(path_type=Path))
@click.option(
    "--sheet",
    "sheet_file",
    type=click.Path(path_type=Path),
    help=tr_later("A .cal24 file with the questions, their rules and their points."),
)
@with_game("classic")
@click.option("--output", type=click.Path(path_type=Path), help=tr_later("Write to this file."))
@click.option(
    "--format",
    "format_name",
    type=click.Choice(MARK_FORMATS, case_sensitive=False),
    help=tr_later("By default, what the name of the output says, or text."),
)
def mark(
    answers: Path, sheet_file: Path | None, game: Game, output: Path | None, format_name: str | None
) -> None:
    for source in (answers, sheet_file):
        require_apart(source, output)
    format_name = format_name or _format_of(output)
    if not (output or FORMATS[format_name].is_text):
        raise click.UsageError(f"--format {format_name} needs --output")
    sheet = None
    if sheet_file:
        with input_file(sheet_file):
            sheet = dealt(read_sheet(sheet_file), keep_going)
    with input_file(answers):
        table = class_table(read_grids(answers, keep_going), Source(game, sheet))
    for note in how_it_was_read(table):
        click.echo(note, err=True)
    marks = marking.mark(table.questions, table.pupils, keep_going)
    with output_file(output) if output else standard_output() as stream:
        write_marks(marks, format_name, stream)


def _format_of(output: Path | None) -> str:
    return format_name_of(output, MARK_FORMATS) if output else "text"
