"""A backup carries the whole data folder, and a bad one changes nothing."""

import json
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from teacher import Teacher

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.store.backup import back_up, begin_restore, finish_restore
from cal24_gui.store.database import opened
from cal24_gui.store.rows import SCHEMA, VERSION


def content(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def folders(tmp_path):
    there, here = tmp_path / "there", tmp_path / "here"
    Teacher(there).keep_list("Ann\nBen")
    (there / "settings.ini").write_text("new")
    (there / "in-play-00000000.json").write_text("{}")
    with opened(there / "history.sqlite3", SCHEMA, VERSION, 1):
        pass
    here.mkdir()
    (here / "settings.ini").write_text("old")
    (here / "in-play-0000abcd.json").write_text("{}")
    back_up(there, tmp_path / "backup.zip")
    return there, here


def restore(folder, backup):
    begin_restore(folder, backup, folder.with_name("kept.zip"))
    assert finish_restore(folder)


def test_a_restore_gives_the_other_folder_and_keeps_what_it_replaces(folders, tmp_path):
    there, here = folders
    before = content(here)
    restore(here, tmp_path / "backup.zip")
    assert content(here).items() <= content(there).items()
    assert {"settings.ini", "history.sqlite3", "teaching.sqlite3"} < content(here).keys()
    restore(here, (tmp_path / "kept.zip").rename(tmp_path / "earlier.zip"))
    assert content(here) == before


def test_a_restore_that_is_cut_off_is_finished_at_the_next_start(folders, tmp_path, monkeypatch):
    there, here = folders
    begin_restore(here, tmp_path / "backup.zip", tmp_path / "kept.zip")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            finish_restore(here)
    assert finish_restore(here)
    assert content(here)["teaching.sqlite3"] == content(there)["teaching.sqlite3"]
    assert not finish_restore(here)


@pytest.mark.parametrize(("at", "cause"), [(0, Cause.BACKUP_DAMAGED), (60, Cause.NEWER_BACKUP)])
def test_a_backup_of_a_database_that_cannot_be_opened_is_refused(folders, tmp_path, at, cause):
    there, here = folders
    with (there / "teaching.sqlite3").open("r+b") as file:
        file.seek(at)
        file.write(b"\1")
    back_up(there, tmp_path / "backup.zip")
    with pytest.raises(Refusal) as refusal:
        restore(here, tmp_path / "backup.zip")
    assert refusal.value.cause is cause


def test_a_damaged_backup_is_refused_or_still_whole(folders, tmp_path):
    there, here = folders
    random, whole, refused = Random(1), (tmp_path / "backup.zip").read_bytes(), 0
    for turn in range(150):
        data, before = bytearray(whole), content(here)
        at = random.randrange(len(data)) if turn % 2 else -random.randrange(1, 400)
        data[at] ^= 1 << random.randrange(8)
        (tmp_path / "bad.zip").write_bytes(data if turn % 5 else whole[:at])
        try:
            restore(here, tmp_path / "bad.zip")
        except Refusal:
            refused += 1
            assert content(here) == before
        else:
            assert content(here).items() <= content(there).items()
    assert refused > 75


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        (None, Cause.NOT_A_BACKUP),
        ({"version": 2}, Cause.NEWER_BACKUP),
        ({"files": ["../other.txt"]}, Cause.NOT_A_BACKUP),
        ({"files": ["history.sqlite3"]}, Cause.BACKUP_DAMAGED),
    ],
)
def test_a_foreign_backup_is_refused_with_its_cause(folders, tmp_path, manifest, cause):
    _, here = folders
    before = content(here)
    with ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("other.txt", "text")
        if manifest:
            usual = {"format": "cal24 backup", "version": 1, "files": []}
            archive.writestr("cal24-backup.json", json.dumps(usual | manifest))
    with pytest.raises(Refusal) as refusal:
        restore(here, tmp_path / "other.zip")
    assert (refusal.value.cause, content(here)) == (cause, before)
