"""A command's files and standard output, and how it ends when one of them fails."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import click

from cal24_gui.cli.code_page import recoded
from cal24_gui.core.reasons import tr_later
from cal24_gui.files.writing.atomic import saving
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.files.writing.formats import Format, format_of, formats_for
from cal24_gui.words.files import open_failure_text, save_failure_text
from cal24_gui.words.language import tr

Callback = Callable[..., None]
PATH = click.Path(path_type=Path)


class BadInput(click.ClickException):
    exit_code = 2


@contextmanager
def input_file(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(open_failure_text(str(path), error)) from error


@contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    try:
        with saving(path) as file:
            yield file
    except OSError as error:
        raise BadInput(save_failure_text(str(path), error)) from error


@contextmanager
def standard_output(format_name: str = "text") -> Iterator[BinaryIO]:
    """Left to Python, a full disk or a closed pipe ends in status 1, which means "no solution"."""
    try:
        yield recoded(sys.stdout, format_name)
        sys.stdout.buffer.flush()
    except OSError as error:
        raise output_failure(error) from error


def output_failure(error: OSError) -> BadInput:
    # What is still buffered must go somewhere, or Python fails on it again as it exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return BadInput(tr("The output could not be written. {cause}").format(cause=error.strerror))


def say(text: str) -> None:
    with standard_output() as stream:
        stream.write(f"{text}\n".encode(errors="backslashreplace"))


def refuse_to_replace(file: Path | None, output: Path | None) -> None:
    with suppress(OSError):  # If either cannot be reached, opening it will say why.
        if file and output and file.samefile(output):
            problem = tr("{name} would replace a file that is needed")
            raise click.UsageError(problem.format(name=output.name))


def output_options(content: Content) -> Callable[[Callback], Callback]:
    output = click.option("--output", type=PATH, help=tr_later("Write to this file."))
    format_name = click.option(
        "--format",
        "format_name",
        type=click.Choice(list(formats_for(content)), case_sensitive=False),
        help=tr_later("By default, what the name of the output says, or text."),
    )
    return lambda command: output(format_name(command))


def chosen_format(name: str | None, output: Path | None, content: Content) -> Format:
    """--format decides, or else the output's name does."""
    if output and not name:
        return format_of(output, content)
    kind = formats_for(content)[name or "text"]
    if not (output or kind.is_text):
        raise click.UsageError(tr("--format {name} needs --output").format(name=name))
    return kind


def write_document(document: Document, kind: Format, output: Path | None) -> None:
    with output_file(output) if output else standard_output(kind.name) as stream:
        kind.write(document, stream)
