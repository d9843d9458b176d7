"""Why a file could not be opened or saved."""

from cal24_gui.words.language import tr


def save_failure_text(name: str, error: OSError) -> str:
    cause = {
        PermissionError: tr("It is read-only, or open in another program."),
        FileNotFoundError: tr("Its folder does not exist."),
        IsADirectoryError: tr("A folder has that name."),
    }.get(type(error), error.strerror or str(error))
    return tr("“{name}” could not be saved. {cause}").format(name=name, cause=cause)


def open_failure_text(name: str, error: OSError) -> str:
    cause = {
        PermissionError: tr("It is protected, or open in another program."),
        FileNotFoundError: tr("There is no such file."),
        IsADirectoryError: tr("A folder has that name."),
    }.get(type(error), error.strerror or str(error))
    return tr("“{name}” could not be opened. {cause}").format(name=name, cause=cause)
