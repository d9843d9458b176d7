"""The options that choose the rules and the language, which every command shares."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cal24_gui.cli.help import tr_later
from cal24_gui.cli.output import BadInput
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import MAX_CARDS_WITH_EXTRAS, Rules
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.words.language import set_language
from cal24_gui.words.reasons import refusal_text

Callback = Callable[..., None]


def _set_language(context: click.Context, _: click.Parameter, name: str | None) -> None:
    if name:
        context.meta["language"] = "en" if name == "en" else "zh_CN"
    set_language(context.meta.get("language", ""))


language_option = click.option(
    "--language",
    type=click.Choice(["en", "zh", "zh_CN", "zh-CN"], case_sensitive=False),
    metavar="[en|zh]",
    callback=_set_language,
    is_eager=True,
    expose_value=False,
    help=tr_later("The language of the output. By default, the system's."),
)


def with_variant(default: str) -> Callable[[Callback], Callback]:
    """Adds the options for rules. The command gets a `game`, and may let a Refusal through."""

    def decorate(command: Callback) -> Callback:
        @click.option(
            "--rules",
            type=click.Choice(list(PRESETS), case_sensitive=False),
            default=default,
            show_default=True,
            help=tr_later("The preset that the next six options change."),
        )
        @click.option("--target", type=int, help=tr_later("The number to make."))
        @click.option(
            "--whole-steps", is_flag=True, help=tr_later("No fractions, nothing below zero.")
        )
        @click.option("--any-cards", is_flag=True, help=tr_later("Cards may be left out."))
        @click.option("--operators", help=tr_later("Extra operators: any of ^ √ (or sqrt) and !."))
        @click.option("--face-value", type=int, help=tr_later("What J, Q and K all count as."))
        @click.option(
            "--either-sign", is_flag=True, help=tr_later("The target's negative counts too.")
        )
        @language_option
        @wraps(command)
        def run(
            rules: str,
            target: int | None,
            whole_steps: bool,
            any_cards: bool,
            operators: str | None,
            face_value: int | None,
            either_sign: bool,
            **others: Any,
        ) -> None:
            preset = PRESETS[rules]
            try:
                changed = Rules(
                    preset.rules.target if target is None else target,
                    preset.rules.whole_steps or whole_steps,
                    preset.rules.use_all_cards and not any_cards,
                    preset.rules.extra_operators if operators is None else operators,
                    face_value,
                    preset.rules.either_sign or either_sign,
                )
                deck = preset.deck if target is None else replace(preset.deck, targets=None)
                if changed.extra_operators:  # the hand that is given decides, not the preset's size
                    deck = replace(deck, size=min(deck.size, MAX_CARDS_WITH_EXTRAS))
                command(variant=Variant(changed, deck), **others)
            except Refusal as refusal:
                raise BadInput(refusal_text(refusal)) from refusal

        return run

    return decorate


def output_options(content: Content) -> Callable[[Callback], Callback]:
    output = click.option(
        "--output", type=click.Path(path_type=Path), help=tr_later("Write to this file.")
    )
    format_name = click.option(
        "--format",
        "format_name",
        type=click.Choice(list(formats_for(content)), case_sensitive=False),
        help=tr_later("By default, what the name of the output says, or text."),
    )
    return lambda command: output(format_name(command))
