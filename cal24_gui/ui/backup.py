"""Back up… and Restore…, in the File menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cal24_gui.core.loop import as_refusal
from cal24_gui.core.reasons import Refusal
from cal24_gui.store.backup import back_up, begin_restore, checked_files
from cal24_gui.ui.dialogs.files import ask_for_name
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.words.files import save_failure_text
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text

_SUFFIX = ".zip"


def ask_to_back_up(window: QWidget, services: Services) -> None:
    def done(path: Path) -> None:
        text = tr("Backed up everything to “{name}”.")
        if services.has_unsaved_work:
            text = tr("Backed up to “{name}”, but for the work that is not kept yet.")
        services.settings.last_folder = str(path.parent)
        services.saver.said.emit(text.format(name=path.name))

    def chosen(path: Path) -> None:
        job = partial(back_up, services.settings.folder, path)
        _run(window, services, job, partial(done, path), path)

    name = tr("Cal24 backup") + f" {services.world.now():%Y-%m-%d}"
    ask_for_name(window, services.saver.last_folder, name, {_SUFFIX: tr("Cal24 backup")}, chosen)


def ask_to_restore(window: QWidget, services: Services, reopen: Callable[[], None]) -> None:
    """What is replaced is kept outside the data folder, where a deleted name must not linger."""
    folder, now = services.settings.folder, services.world.now()
    kept = folder.with_name(f"{folder.name} before {now:%Y-%m-%d %H%M%S}{_SUFFIX}")

    def confirm(backup: Path) -> None:
        text = tr(
            "Replace all players, papers, classes and marks with those of “{name}”? What is here "
            "now is first backed up as {path}"
        )
        job = partial(begin_restore, folder, backup, kept)
        box = warn(window, text.format(name=backup.name, path=kept), tr("Restore"))
        box.accepted.connect(lambda: _run(window, services, job, reopen, kept))

    def chosen(backup: Path) -> None:
        _run(window, services, partial(checked_files, backup), partial(confirm, backup), None)

    services.saver.ask_to_open(window, tr("Restore"), tr("Cal24 backup"), [_SUFFIX], chosen)


def _run(
    window: QWidget,
    services: Services,
    job: Callable[[], object],
    done: Callable[[], None],
    written: Path | None,
) -> None:
    """The job waits its turn behind the saves, so that it finds all of them in the folder."""

    def attempt() -> str:
        try:
            job()
        except (OSError, Refusal) as error:
            if written and isinstance(error, OSError):
                return save_failure_text(written.name, error)
            return refusal_text(as_refusal(error))
        return ""

    services.games.save()
    services.players.save()
    services.worker.queue(attempt, lambda failure: warn(window, failure) if failure else done())
