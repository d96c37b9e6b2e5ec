"""Saving while a virus scanner has the file open, which on Windows stops it from being replaced."""

import errno
import re
from pathlib import Path

import pytest

import plaza
from plaza.core import saving
from plaza.core.errors import RecordError


@pytest.fixture
def scanner(monkeypatch):
    """Holds every file for `scanner.seconds`, on a clock that only sleeping moves."""

    class Scanner:
        seconds, now, winerror = 1.0, 0.0, 32

    def replace(draft, path, usual=Path.replace):
        if Scanner.now < Scanner.seconds:
            error = PermissionError(errno.EACCES, "The file is in use")
            error.winerror = Scanner.winerror
            raise error
        return usual(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(saving.time, "sleep", lambda pause: setattr(Scanner, "now", Scanner.now + pause))
    return Scanner


def record():
    return plaza.Match(plaza.load("plague", players=3), seed=1).record


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_record_is_saved_once_the_scanner_lets_go(scanner, tmp_path, winerror):
    scanner.winerror = winerror
    path = tmp_path / "game.json"
    path.write_text("earlier")
    record().save(path)
    assert path.read_text() == record().as_json()
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("winerror", "most_wait"), [(32, 5), (None, 0)])
def test_a_file_that_stays_held_is_left_as_it_was(scanner, tmp_path, winerror, most_wait):
    scanner.seconds, scanner.winerror = 3600, winerror
    path = tmp_path / "game.json"
    path.write_text("earlier")
    with pytest.raises(RecordError, match=r"cannot be saved .* in use"):
        record().save(path)
    assert scanner.now <= most_wait
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


def test_nothing_else_moves_a_file_into_place():
    # Unlike a string's `replace`, a path's takes one argument.
    moving = re.compile(r"\bos\.(replace|rename)\b|\.rename\(|\bshutil\.move\b|\.replace\([\w.]+\)")
    package = Path(plaza.__file__).parent
    assert [path.name for path in package.rglob("*.py") if moving.search(path.read_text(encoding="utf-8"))] == []
