import sys

import pytest

from cal24_gui.files.writing.atomic import clear_drafts, saving


def test_a_failed_save_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes(b"old")

    def fill_the_disk():
        with saving(path) as file:
            file.write(b"half")
            raise OSError("No space left on device")

    with pytest.raises(OSError, match="No space"):
        fill_the_disk()
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("list.txt", b"old")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_private_file_stays_private_also_while_it_is_written(tmp_path):
    (path := tmp_path / "list.txt").touch(0o600)
    with saving(path):
        assert [each.stat().st_mode & 0o777 for each in tmp_path.iterdir()] == [0o600, 0o600]
    assert path.stat().st_mode & 0o777 == 0o600


def test_drafts_that_a_kill_left_are_cleared_and_nothing_else(tmp_path):
    for name in (".cal24-0a1b2c3d.tmp", "teaching.draft", "teaching.sqlite3"):
        (tmp_path / name).touch()
    clear_drafts(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["teaching.sqlite3"]
