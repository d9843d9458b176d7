import shlex
from importlib.metadata import entry_points
from typing import NamedTuple

import pytest


class Ended(NamedTuple):
    status: int
    output: str


@pytest.fixture
def cal24(qapp, tmp_path, monkeypatch, capsys):
    """Runs the installed command in an empty folder. Paths go after the line, unquoted."""
    monkeypatch.chdir(tmp_path)

    def run(line, *paths):
        monkeypatch.setattr("sys.argv", ["cal24", *shlex.split(line), *map(str, paths)])
        with pytest.raises(SystemExit) as end:
            entry_points(group="console_scripts")["cal24"].load()()
        return Ended(end.value.code, capsys.readouterr().out)

    return run
