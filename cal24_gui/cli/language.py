"""--language, which help and errors follow, though the commands are built before it is known."""

from copy import copy
from typing import TypeVar

import click

from cal24_gui.core.reasons import tr_later
from cal24_gui.words.language import set_language, tr

Helped = TypeVar("Helped", click.Command, click.Option)


_NAMES = {"en": "en", "zh": "zh_CN", "zh_CN": "zh_CN", "zh-CN": "zh_CN"}


def _set_language(context: click.Context, _: click.Parameter, name: str | None) -> None:
    if name:
        context.meta["language"] = _NAMES[name]
    set_language(context.meta.get("language", ""))


language_option = click.option(
    "--language",
    type=click.Choice(list(_NAMES), case_sensitive=False),
    metavar="[en|zh]",
    callback=_set_language,
    is_eager=True,
    expose_value=False,
    help=tr_later("The language of the output. By default, the system's."),
)


class Command(click.Command):
    """Its help is translated when it is asked for."""

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.is_eager = False  # --language must come first, wherever it stands.
        return option

    def get_help(self, ctx: click.Context) -> str:
        translated = _translated(self)
        translated.epilog = self.epilog and tr(self.epilog)
        translated.params = [
            _translated(p) if isinstance(p, click.Option) else p for p in self.params
        ]
        if isinstance(translated, click.Group):
            translated.commands = {
                name: _translated(each) for name, each in translated.commands.items()
            }
        text = click.Command.get_help(translated, ctx)
        clicks_own = {
            "Usage:": tr("Usage:"),
            "OPTIONS": tr("OPTIONS", "in the usage line"),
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
    translated = copy(helped)
    translated.help = helped.help and tr(helped.help)
    return translated
