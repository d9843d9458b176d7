"""The whole data folder as one zip file, and back again.

A restore has two halves, so that it can be cut off at any point. `begin_restore` checks the backup
and puts it into the data folder. `finish_restore` unpacks it before a window opens that folder.
"""

import json
import re
import sqlite3
import zlib
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.atomic import saving
from cal24_gui.store import library_file, rows
from cal24_gui.store.database import version_of

_FORMAT, _VERSION = "cal24 backup", 1
_MANIFEST = "cal24-backup.json"
_WAITING = "restoring.zip"
_OURS = re.compile(r"settings\.ini|(?:history|teaching)\.sqlite3|in-play-[0-9a-f]{8}\.json")
_DATABASES = {"history.sqlite3": rows.VERSION, "teaching.sqlite3": library_file.VERSION}
_MAX_BYTES = 500 * 1024 * 1024
# The zipfile module raises all of these, for one changed byte or another.
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    LookupError,
    ValueError,
    TypeError,
)


def back_up(folder: Path, target: Path) -> None:
    """Raises OSError or Refusal, and then writes nothing."""
    _pack({path.name: _content(path) for path in _own_files(folder)}, target)


def begin_restore(folder: Path, backup: Path, keep_as: Path) -> None:
    """What the folder holds now is first backed up as `keep_as`."""
    files = checked_files(backup)
    folder.mkdir(parents=True, exist_ok=True)
    back_up(folder, keep_as)
    _pack(files, folder / _WAITING)


def checked_files(backup: Path) -> dict[str, bytes]:
    """Refuses a backup whose databases this Cal24 could not open whole."""
    files = _unpack(backup)
    with TemporaryDirectory() as scratch:
        for name in files.keys() & _DATABASES.keys():
            (path := Path(scratch, name)).write_bytes(files[name])
            try:
                with closing(sqlite3.connect(path)) as db:
                    if version_of(db) > _DATABASES[name]:
                        raise Refusal(Cause.NEWER_BACKUP)
                    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                        raise Refusal(Cause.BACKUP_DAMAGED)
            except sqlite3.DatabaseError as error:
                raise Refusal(Cause.BACKUP_DAMAGED) from error
    return files


def finish_restore(folder: Path) -> bool:
    """Tells whether a restore was waiting. If it is cut off, the next call does all of it again."""
    if not (folder / _WAITING).exists():
        return False
    try:
        files = _unpack(folder / _WAITING)
    except Refusal:  # The error is reported once, and must not stop every later start.
        (folder / _WAITING).unlink()
        raise
    # SQLite would apply an old file's journal to the new file.
    for path in [*folder.glob("*.sqlite3-journal"), *_own_files(folder)]:
        path.unlink()
    for name, data in files.items():
        with saving(folder / name) as file:
            file.write(data)
    (folder / _WAITING).unlink()
    return True


def _own_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if _OURS.fullmatch(path.name))


def _content(path: Path) -> bytes:
    """Reading a database first undoes any half-made change, and keeps other programs out."""
    if path.suffix != ".sqlite3":
        return path.read_bytes()
    with closing(sqlite3.connect(path, timeout=3)) as db:
        try:
            db.execute("BEGIN")
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            raise Refusal(Cause.FILE_IN_USE, path=path) from error
        except sqlite3.DatabaseError:
            pass  # A damaged file is kept as it is, for whatever can be saved from it.
        return path.read_bytes()


def _pack(files: Mapping[str, bytes], target: Path) -> None:
    manifest = {"format": _FORMAT, "version": _VERSION, "files": list(files)}
    with saving(target) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, json.dumps(manifest))
        for name, data in files.items():
            archive.writestr(name, data)


def _unpack(backup: Path) -> dict[str, bytes]:
    """A zip file has a checksum for each of its files, which reading checks."""
    with backup.open("rb") as file:
        if file.read(2) != b"PK":
            raise Refusal(Cause.NOT_A_BACKUP)
        try:
            with ZipFile(file) as archive:
                return {name: archive.read(name) for name in _listed_in(archive)}
        except Refusal:
            raise
        except _DAMAGE as error:
            raise Refusal(Cause.BACKUP_DAMAGED) from error


def _listed_in(archive: ZipFile) -> list[str]:
    size = sum(each.file_size for each in archive.infolist())
    if _MANIFEST not in archive.namelist() or size > _MAX_BYTES:
        raise Refusal(Cause.NOT_A_BACKUP)
    manifest = json.loads(archive.read(_MANIFEST))
    if manifest["version"] > _VERSION:
        raise Refusal(Cause.NEWER_BACKUP)
    if manifest["format"] != _FORMAT or not all(map(_OURS.fullmatch, manifest["files"])):
        raise Refusal(Cause.NOT_A_BACKUP)
    return list(manifest["files"])
