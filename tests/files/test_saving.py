import pytest

from cal24_gui.files.writing.saving import saving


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
