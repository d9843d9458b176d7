"""The names of formats, as menus and file dialogs show them."""

from cal24_gui.files.writing.formats import Format
from cal24_gui.words.language import tr


def format_title(kind: Format) -> str:
    titles = {
        "xlsx": tr("Excel workbook"),
        "csv": tr("CSV for Excel"),
        "text": tr("Text"),
        "docx": tr("Word document"),
        "cal24": tr("Cal24 sheet"),
    }
    return titles.get(kind.name, kind.name.upper())
