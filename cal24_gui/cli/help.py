"""--help in the user's language. The commands are built before that is known."""

from copy import copy
from typing import TypeVar

import click

from cal24_gui.words.language import tr

Helped = TypeVar("Helped", click.Command, click.Option)


def tr_later(text: str) -> str:
    """Marks a help text for lupdate."""
    return text


class Command(click.Command):
    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.is_eager = False  # so that --language comes first, wherever it stands
        return option

    def get_help(self, ctx: click.Context) -> str:
        twin = _translated(self)
        twin.epilog = self.epilog and tr(self.epilog)
        twin.params = [_translated(p) if isinstance(p, click.Option) else p for p in self.params]
        if isinstance(twin, click.Group):
            twin.commands = {name: _translated(each) for name, each in twin.commands.items()}
        text = click.Command.get_help(twin, ctx)
        clicks_own = {
            "Usage:": tr("Usage:"),
            "[OPTIONS]": tr("[OPTIONS]"),
            "Options:": tr("Options:"),
            "Commands:": tr("Commands:"),
            "Show this message and exit.": tr("Show this message and exit."),
            "[default:": tr("[default:"),
            "[required]": tr("[required]"),
        }
        for english, ours in clicks_own.items():
            text = text.replace(english, ours)
        return text


class Group(Command, click.Group):
    pass


def _translated(helped: Helped) -> Helped:
    twin = copy(helped)
    twin.help = helped.help and tr(helped.help)
    return twin
