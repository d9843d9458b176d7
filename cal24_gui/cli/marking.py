"""The commands that judge answers: `check` for one, and `mark` for a class."""

import os
import sys
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from typing import BinaryIO

import click

from cal24_gui.cli.language import Command
from cal24_gui.cli.options import with_variant
from cal24_gui.cli.output import (
    PATH,
    BadInput,
    chosen_format,
    input_file,
    output_file,
    output_options,
    refuse_to_replace,
    say,
    write_document,
)
from cal24_gui.core.answers import written
from cal24_gui.core.presets import Variant, typed_challenge
from cal24_gui.core.reasons import tr_later
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.files.writing.formats import Format, format_of
from cal24_gui.paper.booklet import Part
from cal24_gui.paper.documents import class_document, sheet_document, slips_document
from cal24_gui.solving.reading.grid import caveats_of
from cal24_gui.teach.classes.follow_up import follow_up
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, mark_class
from cal24_gui.teach.classes.matching import match_rows, plain_number
from cal24_gui.teach.classes.reading.class_list import class_list
from cal24_gui.teach.classes.reading.rows import ClassTable, Source
from cal24_gui.teach.classes.reading.table import class_table, unreadable_columns
from cal24_gui.teach.classes.table_import import paper_of
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import KeyPlace, PrintOptions, Sheet
from cal24_gui.words.files import caveat_notes
from cal24_gui.words.language import listed, tr
from cal24_gui.words.marks import how_it_was_read, how_list_was_read
from cal24_gui.words.reasons import verdict_text
from cal24_gui.words.sheet import printable, title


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
@click.option(
    "--class",
    "class_file",
    type=PATH,
    help=tr_later("A class list. The marks are given for its pupils, in its order."),
)
@with_variant("classic")
@output_options(Content.MARKS)
@click.option(
    "--slips", type=PATH, help=tr_later("Write a slip for each pupil to this PDF or Word file.")
)
@click.option(
    "--follow-up",
    "follow_up_file",
    type=PATH,
    help=tr_later("Write a paper on what was most missed to this PDF, Word or .cal24 file."),
)
def mark(
    answers: Path,
    sheet_file: Path | None,
    class_file: Path | None,
    variant: Variant,
    output: Path | None,
    format_name: str | None,
    slips: Path | None,
    follow_up_file: Path | None,
) -> None:
    _refuse_clashes([answers, sheet_file, class_file], [output, slips, follow_up_file])
    kind = chosen_format(format_name, output, Content.MARKS)
    if kind.name == "pdf" and not sheet_file:
        raise click.UsageError(tr("a PDF of the class needs --sheet"))
    slips_kind = format_of(slips, Content.SLIPS) if slips else None
    follow_up_kind = format_of(follow_up_file, Content.SHEET) if follow_up_file else None

    table = _read_table(answers, sheet_file, variant)
    for note in how_it_was_read(table):
        click.echo(note, err=True)
    class_answers, all_matched = table.class_answers, True
    if class_file:
        class_answers, all_matched = _for_class(table, _read_pupils(class_file))
    marks = mark_class(table.versions, class_answers, never_cancelled)
    if (slips or follow_up_file) and not marks.marked:
        raise BadInput(tr("No pupil has marks, so there is nothing to make slips or a paper from."))
    given = table.source.sheet
    heading = title(given) if given else answers.stem
    options = given.options if given else PrintOptions()
    report = class_document(marks, heading, options.paper, True, never_cancelled)

    with ExitStack() as files:  # None is written unless all can be.
        if slips and slips_kind:
            document = slips_document(marks, heading, options.paper, never_cancelled)
            _write(document, slips_kind, files.enter_context(output_file(slips)))
        if follow_up_file and follow_up_kind:
            paper = follow_up([(_sheet_marked(table), marks)], Random(), never_cancelled)
            document = sheet_document(
                paper, Part(key=paper.options.key is not KeyPlace.NOWHERE), never_cancelled
            )
            _write(document, follow_up_kind, files.enter_context(output_file(follow_up_file)))
        write_document(report, kind, output)
    if not all_matched:
        sys.exit(BadInput.exit_code)


def _refuse_clashes(inputs: list[Path | None], outputs: list[Path | None]) -> None:
    for read, written_to in product(inputs, outputs):
        refuse_to_replace(read, written_to)
    paths = [os.path.realpath(path) for path in outputs if path]
    if len(set(paths)) < len(paths):
        raise click.UsageError(
            tr("--output, --slips and --follow-up each need a file of their own")
        )


def _read_table(answers: Path, sheet_file: Path | None, variant: Variant) -> ClassTable:
    sheet = None
    if sheet_file:
        with input_file(sheet_file):
            sheet = dealt(read_sheet(sheet_file), never_cancelled)
    with input_file(answers):
        table = class_table(read_class_grids(answers, never_cancelled), Source(variant, sheet))
    if table.is_in_doubt:
        for note in caveat_notes(caveats_of(table.grids), reads_hidden_columns=True):
            click.echo(note, err=True)
        raise unreadable_columns(table)
    return table


def _read_pupils(class_file: Path) -> list[Pupil]:
    with input_file(class_file):
        found = class_list(read_class_grids(class_file, never_cancelled))
    notes = how_list_was_read(found)
    counts = Counter(plain_number(pupil.number) for pupil in found.pupils if pupil.number)
    if repeated := [each for each in found.pupils if counts[plain_number(each.number)] > 1]:
        note = tr("These pupils share a number: {pupils}.")
        notes.append(note.format(pupils=listed(map(_label, repeated), most=8)))
    for note in notes:
        click.echo(f"{class_file.name}: {note}", err=True)
    return found.pupils


def _for_class(
    table: ClassTable, pupils: list[Pupil]
) -> tuple[list[tuple[Pupil, PupilAnswers]], bool]:
    """Gives each pupil's answers, and whether every row found its pupil. Others are named."""
    named = [pupil for pupil, _ in table.class_answers]
    places = match_rows(named, pupils, by_name=table.name_column is not None)
    class_answers = [(pupil, PupilAnswers()) for pupil in pupils]
    for row, (pupil, answers), place in zip(table.rows, table.class_answers, places, strict=True):
        if place is None:
            note = tr("Row {line} is left out: “{pupil}” matches no pupil for certain.")
            click.echo(note.format(line=row.line, pupil=_label(pupil)), err=True)
        else:
            class_answers[place] = pupils[place], answers
    return class_answers, None not in places


def _label(pupil: Pupil) -> str:
    label = pupil.name if pupil.number == pupil.name else f"{pupil.number} {pupil.name}"
    return printable(label.strip())


def _sheet_marked(table: ClassTable) -> Sheet:
    """A question with no column stays on the paper, since the marks go by its numbers."""
    return table.source.sheet or paper_of(replace(table, asked={}), Random())


def _write(document: Document, kind: Format, file: BinaryIO) -> None:
    """A full disk must show now, before any other file takes its place."""
    kind.write(document, file)
    file.flush()
