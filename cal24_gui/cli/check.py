"""cal24 check."""

import sys

import click

from cal24_gui.cli.help import Command, tr_later
from cal24_gui.cli.options import with_variant
from cal24_gui.cli.output import say
from cal24_gui.core.answers import written
from cal24_gui.core.presets import Variant, typed_challenge
from cal24_gui.words.reasons import verdict_text


@click.command(
    cls=Command,
    help=tr_later('Judge an answer: cal24 check "3 8 8 9" "(9-8)*8*3".'),
    context_settings={"ignore_unknown_options": True},  # an answer may start with -
)
@click.argument("cards")
@click.argument("answer")
@with_variant("classic")
def check(cards: str, answer: str, variant: Variant) -> None:
    challenge = typed_challenge(cards, variant)
    verdict = written.check(challenge.ranks, answer, challenge.rules)
    say(verdict_text(verdict, challenge.rules))
    sys.exit(0 if verdict.ok else 1)
