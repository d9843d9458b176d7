"""Why a file could not be opened or saved, and what to know of how it was read."""

from errno import ENOSPC

from cal24_gui.solving.reading.grid import Caveats, column_letters
from cal24_gui.words.language import listed, tr


def save_failure_text(name: str, error: OSError) -> str:
    other = tr("The disk is full.") if error.errno == ENOSPC else error.strerror or str(error)
    cause = {
        PermissionError: tr("It is read-only, or open in another program."),
        FileNotFoundError: tr("Its folder does not exist."),
        IsADirectoryError: tr("A folder has that name."),
    }.get(type(error), other)
    return tr("“{name}” could not be saved. {cause}").format(name=name, cause=cause)


def open_failure_text(name: str, error: OSError) -> str:
    cause = {
        PermissionError: tr("It is protected, or open in another program."),
        FileNotFoundError: tr("There is no such file."),
        IsADirectoryError: tr("A folder has that name."),
    }.get(type(error), error.strerror or str(error))
    return tr("“{name}” could not be opened. {cause}").format(name=name, cause=cause)


def caveat_notes(caveats: Caveats, reads_hidden_columns: bool) -> list[str]:
    notes = []
    if caveats.encoding:
        note = tr("Read as {encoding}. If letters look wrong, save the file as UTF-8 or XLSX.")
        notes.append(note.format(encoding=caveats.encoding))
    if caveats.hidden_columns:
        note = tr("Hidden columns, not read: {columns}.")
        if reads_hidden_columns:
            note = tr("Hidden columns, read all the same: {columns}.")
        letters = map(column_letters, caveats.hidden_columns)
        notes.append(note.format(columns=listed(letters, most=8)))
    if caveats.has_unshown_text:
        notes.append(tr("Hidden and struck-out text is not read."))
    if caveats.may_hide_cells:
        note = tr(
            "Any hidden rows and columns are read too: Cal24 cannot see which they are in an XLS "
            "file. To have them pointed out, save it as XLSX."
        )
        notes.append(note)
    return notes
