"""Translation. Needs only QtCore, so the command line uses it too."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cal24_gui.ui import resource

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_own = QTranslator()
_qt = QTranslator()  # for the standard dialogs


def tr(text: str, meaning: str | None = None) -> str:
    """The text in the current language. lupdate finds literal calls, outside f-strings only.

    It asks the translator itself, which works with no application and from any thread.
    """
    return _own.translate("", text, meaning) or text


def listed(items: Iterable[str], most: int | None = None) -> str:
    shown = list(items)
    if most is not None and len(shown) > most:
        shown[most:] = ["…"]
    return tr(", ", "between the items of a list").join(shown)


def speak(language: str) -> None:
    """Switches to one of LANGUAGES, or for anything else to the system's."""
    global _own
    if language not in LANGUAGES:
        preferred = (name[:2] for name in QLocale.system().uiLanguages())
        first_spoken = next((name for name in preferred if name in ("en", "zh")), "en")
        language = "zh_CN" if first_spoken == "zh" else "en"
    translator = QTranslator()
    if QCoreApplication.instance():
        QCoreApplication.removeTranslator(_qt)
    if language != "en":
        translator.load(str(resource.FOLDER / f"cal24_{language}.qm"))
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if QCoreApplication.instance() and _qt.load(f"qtbase_{language}", folder):
            QCoreApplication.installTranslator(_qt)
    _own = translator
