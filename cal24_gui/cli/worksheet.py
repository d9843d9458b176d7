"""The command that makes a worksheet, or prints one that was saved."""

import re
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from random import Random

import click
from click.core import ParameterSource

from cal24_gui.cli.language import Command
from cal24_gui.cli.options import list_options, read_listed, with_variant
from cal24_gui.cli.output import PATH, input_file, output_file, refuse_to_replace, say
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import tr_later
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import format_of
from cal24_gui.paper.booklet import KEY_ALONE, Part
from cal24_gui.paper.documents import sheet_document
from cal24_gui.teach.papers.generator import dealt, new_code, plain_code
from cal24_gui.teach.papers.sheet import (
    MAX_SHEETS,
    MAX_TITLE,
    PAPERS,
    USUAL_COUNT,
    VERSIONS,
    KeyPlace,
    Section,
    Sheet,
)
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import left_out

# These options decide the hands, so a sheet that is opened has settled them already.
_DEALING = (
    *("rules", "target", "whole_steps", "any_cards", "operators", "face_value", "either_sign"),
    *("count", "levels", "code", "versions", "file", "size", "columns", "techniques", "sheets"),
)


def _levels(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    if not re.fullmatch(r"[1-5]([-–][1-5])?", text):
        raise click.BadParameter(tr("give a level from 1 to 5, or a range such as 1-3"))
    low, high = sorted((int(text[0]), int(text[-1])))
    return low, high


def _readable(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    """Python passes on the bytes of an argument that are not UTF-8, as lone surrogates."""
    if text and re.search("[\ud800-\udfff]", text):
        raise click.BadParameter(tr("it is not valid UTF-8"))
    return text


@click.command(
    cls=Command, help=tr_later("Make a worksheet with its answer key. It needs no display.")
)
@click.option(
    "--output",
    type=PATH,
    required=True,
    help=tr_later("The PDF, Word (.docx) or .cal24 file to write."),
)
@with_variant("beginner")
@click.option("--count", type=int, help=tr_later("How many questions: 20, or all of --file."))
@click.option(
    "--levels",
    default="1-5",
    show_default=True,
    callback=_levels,
    help=tr_later("From 1, very easy, to 5."),
)
@click.option(
    "--code",
    callback=_readable,
    help=tr_later("Any short text. The same code and settings give the same sheet."),
)
@click.option(
    "--versions", type=click.IntRange(1, len(VERSIONS)), default=1, help=tr_later("A, B, C…")
)
@list_options
@click.option("--title", callback=_readable, default="", help=tr_later("The heading."))
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False))
@click.option("--numbers", is_flag=True, help=tr_later("Plain numbers, not cards."))
@click.option("--steps", is_flag=True, help=tr_later("A line for each step, and steps in the key."))
@click.option(
    "--all-ways", is_flag=True, help=tr_later("Every solution in the key, not only the easiest.")
)
@click.option(
    "--technique",
    "techniques",
    multiple=True,
    type=click.Choice([str(each) for each in Technique]),
    help=tr_later("Only hands with this technique. It may be given several times."),
)
@click.option(
    "--sheets",
    type=click.IntRange(1, MAX_SHEETS),
    default=1,
    help=tr_later("How many sheets to make, with no hand repeated."),
)
@click.option("--compact", is_flag=True, help=tr_later("Plain numbers, 50 to a page."))
@click.option("--key", type=PATH, help=tr_later("Write the key to this file instead."))
@click.option("--no-key", is_flag=True, help=tr_later("Leave the key out."))
@click.option("--open", "opened", type=PATH, help=tr_later("Print this .cal24 file."))
def worksheet(
    output: Path,
    variant: Variant,
    count: int | None,
    levels: tuple[int, int],
    code: str | None,
    versions: int,
    file: Path | None,
    size: int | None,
    columns: str | None,
    title: str,
    paper: str | None,
    numbers: bool,
    steps: bool,
    all_ways: bool,
    techniques: tuple[str, ...],
    sheets: int,
    compact: bool,
    key: Path | None,
    no_key: bool,
    opened: Path | None,
) -> None:
    if len(title) > MAX_TITLE:
        problem = tr("at most {most} characters").format(most=MAX_TITLE)
        raise click.BadParameter(problem, param_hint="--title")
    if key and no_key:
        raise click.UsageError(tr("--key and --no-key exclude each other"))
    if key and key.absolute() == output.absolute():
        raise click.UsageError(tr("--key and --output name the same file"))
    source_of = click.get_current_context().get_parameter_source
    if opened and any(source_of(name) is ParameterSource.COMMANDLINE for name in _DEALING):
        raise click.UsageError(tr("--open takes the hands and the rules from its sheet"))
    if file and techniques:
        raise click.UsageError(tr("--technique chooses among dealt hands, not those of --file"))
    for written in (output, key):
        refuse_to_replace(file, written)
    paths = {Content.SHEET: output, Content.KEY: key} if key else {Content.SHEET: output}
    kinds = {content: format_of(path, content) for content, path in paths.items()}
    found = None
    if opened:
        with input_file(opened):
            sheet = read_sheet(opened)
    else:
        if size is not None:
            variant = replace(variant, deck=replace(variant.deck, size=size))
        found = read_listed(file, size, columns, variant) if file else None
        own = tuple(found.challenges(variant)) if found else None
        if count is None:
            count = max(1, len(own) // sheets) if own else USUAL_COUNT
        wanted = tuple(each for each in Technique if each in techniques)
        section = Section(variant, count, levels, own=own).with_techniques(wanted)
        code = new_code(Random()) if code is None else plain_code(code)
        sheet = Sheet((section,), code, versions=versions, sheets=sheets)

    saved = sheet.options
    options = replace(
        saved,
        paper=paper or saved.paper,
        as_cards=saved.as_cards and not numbers,
        steps=saved.steps or steps,
        compact=saved.compact or compact,
        all_ways=saved.all_ways or all_ways,
    )
    if key or no_key:
        options = replace(options, key=KeyPlace.APART if key else KeyPlace.NOWHERE)
    sheet = dealt(replace(sheet, title=title or sheet.title, options=options), never_cancelled)
    if note := left_out(sheet):
        click.echo(note, err=True)
    with ExitStack() as files:  # Neither is written unless both can be.
        for content, path in paths.items():
            part = KEY_ALONE if content is Content.KEY else Part.as_saved(sheet)
            document = sheet_document(sheet, part, never_cancelled)
            kinds[content].write(document, files.enter_context(output_file(path)))
    if options.key is KeyPlace.APART and not key and kinds[Content.SHEET].name != "cal24":
        note = tr("The key is left out, since this sheet keeps it apart. Use --key to write it.")
        click.echo(note, err=True)
    say(tr("Questions: {count}").format(count=len(sheet.questions(0))))
    sys.exit(2 if found and found.problems else 0)
