"""Folders as they are downloaded, zipped and kept among other files."""

import pytest

import plaza
from plaza.editions.limits import MOST_BYTES
from tests.editions.books import column, files_of, problems, read, zipped

CARDS = files_of("plague")["cards.csv"].replace(b"R1,red,1,13", b"R1,red,1,3")
CONSTANTS = b"name,value\nhand_size,8\n"


@pytest.fixture
def load(tmp_path):
    def load(files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        edition = plaza.load("plague", edition=tmp_path).edition
        return edition["cards"][1]["vp"], edition.constant("hand_size")

    return load


@pytest.mark.parametrize("form", ["plague - {}.csv", "{}-Table 1.csv", "{}-Tabelle 1.csv", "My - box - {}.tsv"])
def test_a_downloaded_table_is_known_by_its_sheets_name(load, form):
    files = {form.format("cards"): CARDS, form.format("constants"): CONSTANTS, form.format("edition"): b"game,plague"}
    assert load(files) == (3, 8)
    with pytest.raises(plaza.EditionError, match="an edition of 'chess'"):
        load({form.format("edition"): b"game,chess"})


def test_a_tables_own_name_comes_before_a_downloads(load):
    other = CARDS.replace(b"R1,red,1,3", b"R1,red,1,4")
    with pytest.raises(plaza.EditionError, match="Keep only one"):
        load({"old - cards.csv": other, "older - cards.csv": other})
    assert load({"cards.csv": CARDS}) == (3, 9)


@pytest.mark.parametrize(
    "content",
    [b"who,won\n" * 6000, b"x," * MOST_BYTES, b'a,"b\n', b"\0\xff\1" * 99],
    ids=["long", "large", "odd", "raw"],
)
def test_an_unrelated_file_may_be_anything(load, content):
    assert load({"cards.csv": CARDS, "playtests.csv": content}) == (3, 9)


@pytest.mark.parametrize("folder", ["", "mine/", "Documents/mine/", "mine\\"])
def test_a_zipped_folder_is_read(folder):
    files = {"cards.csv": CARDS, "constants.csv": CONSTANTS, ".DS_Store": b"\0", "old/cards.csv": b"?"}
    extras = {f"__MACOSX/{folder}._cards.csv": b"\0\5\x16\7", "__MACOSX/": b"", "README.txt": b"Hello"}
    edition = read("plague", zipped({folder + name: file for name, file in files.items()} | extras), "a.zip").edition
    assert (edition["cards"][1]["vp"], edition.constant("hand_size")) == (3, 8)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (zipped({"a/cards.csv": CARDS, "b/cards.csv": CARDS}), "several folders"),
        (zipped({"cards.csv": b" " * (MOST_BYTES + 1)}), "larger than 2 MB"),
        (zipped({"picture.png": b""}), "None of the game’s tables"),
        (zipped({"cards.csv": CARDS}).replace(b"cards.csv", b"cards.cs?", 1), "damaged"),
        (CARDS, "not a zip file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubtful_zip_file_is_refused(content, words):
    assert words in problems("plague", content, "a.zip")[0].message


@pytest.mark.parametrize("key", ["lake", "Lake", "LAKE"])
def test_a_board_file_may_only_rename(key):
    board = f'[Names]\n{key} = "Pond"\n"Mining Camp" = "Pit"\n[emblems]\n{key} = "garden"'
    reading = read("plethora", board.encode(), "board.toml")
    assert reading.edition["tiles"][0] == {"id": "lake", "name": "Pond", "emblem": "garden"}
    assert column(reading, "sites", "name") == ["Harbour", "Pit", "Quarry"]
    assert reading.edition["tiles"][1:] == plaza.load("plethora").edition["tiles"][1:]


@pytest.mark.parametrize(
    ("board", "words"),
    [('[names]\nlake = "A"\nLake = "B"', "given twice"), ("a." * 999 + "a = 1", "dots"), ("#" * 70_000, "64 KB")],
    ids=["twice", "dots", "large"],
)
def test_a_doubtful_board_file_is_refused(board, words):
    assert words in problems("plethora", board.encode(), "board.toml")[0].message
