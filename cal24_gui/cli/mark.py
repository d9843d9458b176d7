"""cal24 mark."""

from pathlib import Path

import click

from cal24_gui.cli.help import Command, tr_later
from cal24_gui.cli.options import output_options, with_variant
from cal24_gui.cli.output import (
    chosen_format,
    input_file,
    require_apart,
    write_document,
)
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.files.writing.document import Content
from cal24_gui.teach.generator import dealt
from cal24_gui.teach.marks import mark_class
from cal24_gui.teach.reading.class_table import Source, class_table, unreadable_columns
from cal24_gui.words.marks import how_it_was_read, marks_document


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
@with_variant("classic")
@output_options(Content.MARKS)
def mark(
    answers: Path,
    sheet_file: Path | None,
    variant: Variant,
    output: Path | None,
    format_name: str | None,
) -> None:
    for source in (answers, sheet_file):
        require_apart(source, output)
    kind = chosen_format(format_name, output, Content.MARKS)
    sheet = None
    if sheet_file:
        with input_file(sheet_file):
            sheet = dealt(read_sheet(sheet_file), never_cancelled)
    with input_file(answers):
        table = class_table(read_class_grids(answers, never_cancelled), Source(variant, sheet))
        if table.is_in_doubt:
            raise unreadable_columns(table)
    for note in how_it_was_read(table):
        click.echo(note, err=True)
    marks = mark_class(table.questions, table.pupils, never_cancelled)
    write_document(marks_document(marks), kind, output)
