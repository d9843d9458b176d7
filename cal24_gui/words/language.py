"""Translation. Needs only QtCore, so the command line uses it too."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cal24_gui.files import resource

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


def _translator(language: str) -> QTranslator:
    """English has a file too, which holds only its plural forms."""
    translator = QTranslator()
    translator.load(str(resource.FOLDER / f"cal24_{language}.qm"))
    return translator


_own = _translator("en")
_qt = QTranslator()  # This one translates Qt's standard dialogs.


def tr(text: str, meaning: str | None = None, count: int = -1) -> str:
    """The text in the current language. lupdate finds literal calls, outside f-strings only.

    With a count, as in `tr("%n point(s)", None, 3)`, Qt picks the plural form. The translator is
    asked directly, which works with no application and from any thread.
    """
    return _translated(_own, text, meaning, count)


@lru_cache(maxsize=2048)  # A table asks for the same few words in every row.
def _translated(translator: QTranslator, text: str, meaning: str | None, count: int) -> str:
    translated = translator.translate("", text, meaning, count) or text
    return translated if count < 0 else translated.replace("%n", f"{count:,}")


def listed(items: Iterable[str], most: int | None = None) -> str:
    shown = list(items)
    if most is not None and len(shown) > most:
        shown[most:] = ["…"]
    return tr(", ", "between the items of a list").join(shown)


def set_language(language: str) -> None:
    """Switches to one of LANGUAGES, or for anything else to the system's."""
    global _own
    if language not in LANGUAGES:
        preferred = (name[:2] for name in QLocale.system().uiLanguages())
        first_spoken = next((name for name in preferred if name in ("en", "zh")), "en")
        language = "zh_CN" if first_spoken == "zh" else "en"
    _own = _translator(language)
    if QCoreApplication.instance():
        QCoreApplication.removeTranslator(_qt)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and _qt.load(f"qtbase_{language}", folder):
            QCoreApplication.installTranslator(_qt)
