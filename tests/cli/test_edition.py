"""What the commands say about an edition, and what they leave of it."""

import pytest

from tests.editions.books import book_of, files_of, saved

# No guess from these letters is sure: in Windows-1252 the same bytes are "Þór".
CARDS = files_of("plato3000")["cards.csv"].replace(b"Farmer", "Ţór".encode("cp1250"))
ESCAPE = "\x1b]0;title\x07\x9b\u202e"


@pytest.mark.parametrize("path", ["mine", "mine/cards.csv"])
def test_an_encoding_is_shown_named_and_kept(run, tmp_path, path):
    run("edition export plato3000 mine")
    label = (tmp_path / "mine/edition.toml").read_text()
    (tmp_path / "mine/cards.csv").write_bytes(CARDS)
    for command in ("edition check plato3000", "simulate plato3000 --games 2 --workers 1 --edition"):
        assert "Windows-1252 (Western European), a guess. That gives Þór." in run(f"{command} {path}")
    for encoding in ("cp1251", "cp1250"):
        run(f"edition check plato3000 {path} --encoding {encoding}")
    said = run(f"edition export plato3000 copy --edition {path}")
    assert "Windows-1250 (Central European), as named. That gives Ţór." in said
    assert "Ţór" in (tmp_path / "copy/cards.csv").read_text("utf-8")
    assert (tmp_path / "mine/edition.toml").read_text().endswith(label)
    assert (tmp_path / "mine/cards.csv").read_bytes() == CARDS


def test_users_text_cannot_steer_the_terminal(run, tmp_path):
    (folder := tmp_path / f"mine{ESCAPE}").mkdir()
    (folder / "constants.csv").write_text(f"name,value,{ESCAPE}\nbags,2,\n", "utf-8")
    (folder / f"{ESCAPE}\n.csv").write_text("x")
    book = book_of("plethora", "keeps")
    book.create_sheet("ideas")["A1"] = "x"
    (tmp_path / "a.xlsx").write_bytes(saved(book, (b'"ideas"', b'"&#x9b;31m&#10;"')))
    said = [run(f"edition check plethora {path}") for path in (folder.name, "a.xlsx")]
    said.append(run(f"edition export plethora {folder.name}", status=2))
    said.append(run(f"edition export plethora {ESCAPE}.xlsx"))
    (folder / "board.toml").write_text('[sites."\\u001b[2J"]\nat = 1')
    said.append(run(f"edition check plethora {folder.name}", status=2))
    said.append(run(f"simulate plethora --edition no{ESCAPE}", status=2))
    for each in said:
        assert "\\x9b" in each
        assert each.replace("\n", "").isprintable()


@pytest.mark.parametrize("path", ["mine", "mine.xlsx"])
def test_an_export_spares_its_own_input(run, tmp_path, path):
    book = book_of("plague", "cards")
    book["cards"]["H1"] = "my notes"
    (tmp_path / "mine.xlsx").write_bytes(saved(book))
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/constants.csv").write_text("name,value\n# my notes\nhand_size,8\n")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    assert "--force" in run(f"edition export plague {path} --edition {path}", status=2)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before
