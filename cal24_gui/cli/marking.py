"""The commands that judge answers: `check` for one, and `mark` for a class."""

import sys
from pathlib import Path

import click

from cal24_gui.cli.language import Command, tr_later
from cal24_gui.cli.options import with_variant
from cal24_gui.cli.output import (
    PATH,
    chosen_format,
    input_file,
    output_options,
    refuse_to_replace,
    say,
    write_document,
)
from cal24_gui.core.answers import written
from cal24_gui.core.presets import Variant, typed_challenge
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.files.writing.document import Content
from cal24_gui.paper.class_documents import class_document
from cal24_gui.teach.generator import dealt
from cal24_gui.teach.marks import mark_class
from cal24_gui.teach.reading.class_table import Source, class_table, unreadable_columns
from cal24_gui.words.marks import how_it_was_read
from cal24_gui.words.reasons import verdict_text


@click.command(
    cls=Command,
    help=tr_later('Judge an answer: cal24 check "3 8 8 9" "(9-8)*8*3".'),
    context_settings={"ignore_unknown_options": True},  # An answer may start with a minus.
)
@click.argument("cards")
@click.argument("answer")
@with_variant("classic")
def check(cards: str, answer: str, variant: Variant) -> None:
    challenge = typed_challenge(cards, variant)
    verdict = written.check(challenge.ranks, answer, challenge.rules)
    say(verdict_text(verdict, challenge.rules))
    sys.exit(0 if verdict.ok else 1)


@click.command(
    cls=Command,
    help=tr_later("Mark a table with a row for each pupil and a column for each question."),
)
@click.argument("answers", type=PATH)
@click.option(
    "--sheet",
    "sheet_file",
    type=PATH,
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
        refuse_to_replace(source, output)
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
    marks = mark_class(table.versions, table.scripts, never_cancelled)
    paper = sheet.options.paper if sheet else "A4"
    write_document(class_document(marks, answers.stem, paper, never_cancelled), kind, output)
