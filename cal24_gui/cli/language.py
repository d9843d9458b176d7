"""--language, and --help in that language, though the commands are built before it is known."""

from copy import copy
from typing import TypeVar

import click

from cal24_gui.words.language import set_language, tr

Helped = TypeVar("Helped", click.Command, click.Option)


def tr_later(text: str) -> str:
    """Marks a help text for lupdate."""
    return text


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


class Command(click.Command):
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
    translated = copy(helped)
    translated.help = helped.help and tr(helped.help)
    return translated
