"""The `plaza` command, run in this process."""

import io
import sys

import pytest

from plaza.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a `plaza` command in an empty folder, and gives all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))  # looking for a user's bot adds the current folder

    def run(line, status=0, typed=""):
        monkeypatch.setattr(sys, "argv", ["plaza", *line.split()])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        assert ended.value.code == status, err
        return err + out

    return run
