"""The pages of the window. Each is imported when it is first opened, to keep the start quick."""

from cal24_gui.ui.page import Page, Services
from cal24_gui.words.language import tr


def page_titles() -> dict[str, str]:
    return {
        "play": tr("Play"),
        "learn": tr("Learn"),
        "solve": tr("Solve"),
        "hands": tr("Hands"),
        "worksheets": tr("Worksheets"),
        "progress": tr("Progress"),
        "settings": tr("Settings"),
    }


def load_ahead() -> None:
    """Imports what would take longest as a page opens. None of it is Qt's, so any thread may."""
    import cal24_gui.files.sheet_file  # noqa: F401


def make_page(name: str, services: Services) -> Page:
    match name:
        case "play":
            from cal24_gui.ui.play.page import PlayPage

            return PlayPage(services)
        case "learn":
            from cal24_gui.ui.learn.page import LearnPage

            return LearnPage(services)
        case "solve":
            from cal24_gui.ui.solve.page import SolvePage

            return SolvePage(services)
        case "hands":
            from cal24_gui.ui.hands.page import HandsPage

            return HandsPage(services)
        case "worksheets":
            from cal24_gui.ui.worksheets.page import WorksheetsPage

            return WorksheetsPage(services)
        case "progress":
            from cal24_gui.ui.progress.page import ProgressPage

            return ProgressPage(services)
        case "settings":
            from cal24_gui.ui.settings.page import SettingsPage

            return SettingsPage(services)
    raise ValueError(f"there is no page {name!r}")
