"""Whatever happens to the file of papers and marks, it opens whole or says what is missing."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest
from teacher import Teacher

from cal24_gui.core.library import DAMAGE_KEY, Kind
from cal24_gui.core.reasons import Cause
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.ui.widgets.kept_words import library_news


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.keep_list("\n".join(f"{number} Child{chr(65 + number)}" for number in range(1, 21)))
    teacher.enter(*["1"] * 19, "2h")
    return teacher


def stored(folder):
    return {record.key: record for record in LibraryFile(folder).read(list(Kind))}


def as_version_1(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("ALTER TABLE records DROP COLUMN checksum; PRAGMA user_version = 1")


@pytest.mark.parametrize(("version", "text"), [(2, b'"h\xffl'), (2, b'"hal"'), (1, b'"h\xffl')])
def test_a_bad_byte_hides_one_pupils_marks_and_is_told_until_dismissed(
    teacher, tmp_path, version, text
):
    path = teacher.file.path
    if version == 1:
        as_version_1(path)
    path.write_bytes(damaged := path.read_bytes().replace(b'"half', text.ljust(5, b"f")))
    for _ in range(2):
        again = Teacher(tmp_path)
        assert len(again.scores) == 19
        assert "Missing: the marks of 20 · ChildU on" in library_news(again.library)
    assert (tmp_path / "teaching-damaged-1.sqlite3").read_bytes() == damaged
    again.do(again.library.dismiss)
    assert not Teacher(tmp_path).library.damage


@pytest.mark.parametrize("seed", range(60))
def test_a_file_that_is_damaged_at_random_opens_whole_or_says_so(teacher, tmp_path, seed):
    random, whole, data = Random(seed), stored(tmp_path), bytearray(teacher.file.path.read_bytes())
    at = random.choice([place for place, byte in enumerate(data) if byte])
    match seed % 3:
        case 0:
            data[at] ^= 1 << random.randrange(8)
        case 1:
            data[at : at + 300] = random.randbytes(300)
        case 2:
            del data[at * (seed > 2) :]
    teacher.file.path.write_bytes(data)
    found = stored(tmp_path)
    assert found.pop(DAMAGE_KEY, None) or found == whole
    assert found.items() <= whole.items()


def test_a_file_that_is_cut_short_keeps_its_first_rows_and_names_the_rest(teacher, tmp_path):
    teacher.do(teacher.state.new_paper)
    teacher.enter(*["1"] * 20)
    whole, path = stored(tmp_path), teacher.file.path
    path.write_bytes(path.read_bytes()[:-4096])
    found = stored(tmp_path)
    assert len(found) > 20
    assert set(json.loads(found[DAMAGE_KEY].body)) == whole.keys() - found.keys()


@pytest.mark.parametrize("rubbish", [b"", b"rubbish" * 1000])
@pytest.mark.parametrize("then", ["mark", "try again"])
def test_damage_while_the_window_is_open_is_mended_from_memory(teacher, tmp_path, rubbish, then):
    teacher.file.path.write_bytes(rubbish)
    if then == "mark":
        teacher.enter("1")
    else:
        teacher.do(teacher.library.try_again)
    assert teacher.library.damage
    assert not teacher.state.unsaved
    assert Teacher(tmp_path).scores == teacher.scores
    assert len(teacher.scores) == 20


def test_a_locked_file_is_not_taken_for_an_empty_one(teacher, tmp_path):
    with closing(sqlite3.connect(teacher.file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        again = Teacher(tmp_path)
    assert again.library.refusal.cause is Cause.LIBRARY_NOT_READ
    assert not again.state.has_paper
    again.do(again.library.try_again)
    assert again.scores == teacher.scores


def test_a_migration_that_is_interrupted_leaves_the_old_file_as_it_was(teacher, tmp_path):
    as_version_1(teacher.file.path)
    before, whole = teacher.file.path.read_bytes(), stored(tmp_path)
    with pytest.raises(TypeError):
        teacher.file.write({"key": (1, 2)})
    assert teacher.file.path.read_bytes() == before
    assert teacher.file.write({}) is None
    assert teacher.file.path.read_bytes() != before
    assert stored(tmp_path) == whole


WRITER = """
import itertools, pathlib, sys
from cal24_gui.core.library import Kind, Record
from cal24_gui.store.library_file import LibraryFile
file = LibraryFile(pathlib.Path(sys.argv[1]))
print(flush=True)
for turn in itertools.count():
    file.write({f"k{n}": Record(f"k{n}", Kind.LIST, "", "", str(turn)) for n in range(200)})
"""


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_in_a_migration_or_a_save_loses_nothing_that_was_saved(teacher, tmp_path, seed):
    as_version_1(teacher.file.path)
    whole = stored(tmp_path)
    with subprocess.Popen([sys.executable, "-c", WRITER, tmp_path], stdout=subprocess.PIPE) as app:
        app.stdout.readline()
        time.sleep(Random(seed).random() * 0.01 * seed**2)
        app.kill()
    found = stored(tmp_path)
    turns = [found.pop(key).body for key in found.keys() - whole.keys()]
    assert found == whole
    assert turns in ([], turns[:1] * 200)
