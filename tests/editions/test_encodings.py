"""A file that is not Unicode is read by a guess, which is shown and can be overruled."""

import pytest

import plaza
from plaza.editions.encodings import ENCODINGS, encoding_named
from tests.editions.books import column, files_of, problems, read, zipped

JOBS = ("Farmer", "Fisherman", "Priest")


def cards(names, encoding):
    text = files_of("plato3000")["cards.csv"].decode()
    for job, name in zip(JOBS, names.split(), strict=False):
        text = text.replace(job, name)
    return text.encode(encoding)


def renamed(reading):
    usual = {card["title"] for card in plaza.load("plato3000").edition["cards"]}
    return [title for title in column(reading, "cards", "title") if title not in usual]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *(
            (names, "Windows-1252")
            for names in ("Bäuerin", "Naïf", "Tè", "Ö", "Nobiltà", "Perù Così", "Irmãs", "Þór Bóndi", "Sø Mølle", "£5")
        ),
        ("Żołnierz Kapłan Młyn", "Windows-1250"),
        ("Фермер Рыбак Жрец", "Windows-1251"),
        ("Αγρότης Ψαράς Ιερέας", "Windows-1253"),
        ("Çiftçi Balıkçı Değirmen", "Windows-1254"),
        ("농부 어부 사제", "CP949"),
    ],
)
def test_a_code_page_is_guessed_and_its_names_are_shown(names, encoding):
    reading = read("plato3000", cards(names, encoding), "cards.csv")
    assert renamed(reading) == names.split()
    assert reading.decodings == [("cards.csv", encoding, True, names.split())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("names", ["é", "农民 Рыбак 🌾"])
def test_unicode_needs_no_note_and_ignores_a_named_encoding(names, encoding):
    reading = read("plato3000", cards(names, encoding), "cards.csv", "cp1250")
    assert (renamed(reading), reading.decodings) == (names.split(), [])


def test_a_named_encoding_overrules_the_guess():
    content = cards("Kněz", "cp1250")
    assert renamed(read("plato3000", content, "cards.csv", "latin1")) == ["Knìz"]
    assert renamed(read("plato3000", content, "cards.csv", "cp1250")) == ["Kněz"]
    folder = zipped({"cards.csv": cards("Bäuerin", "mac-roman"), "edition.toml": 'Encoding = "macintosh"'})
    assert read("plato3000", folder, "a.zip").decodings == [("cards.csv", "MacRoman", False, ["Bäuerin"])]


def test_a_program_is_warned_of_a_guess(tmp_path):
    (tmp_path / "cards.csv").write_bytes(cards("Bäuerin", "cp1252"))
    with pytest.warns(UnicodeWarning, match="Windows-1252.*Bäuerin"):
        plaza.load("plato3000", edition=tmp_path)


def test_a_cell_spoilt_by_the_encoding_says_so():
    [problem] = problems("plato3000", cards("Ťapka", "cp1250"), "cards.csv", "cp1252")
    assert (problem[1:], "read as Windows-1252" in problem.message) == (("cards.csv", 7, "title"), True)


def test_only_encodings_of_text_can_be_named():
    assert [encoding_named(name.upper()) for name in ENCODINGS] == list(ENCODINGS)
    for name in ("", "rot13", "unicode_escape", "klingon", "a\0"):
        with pytest.raises(plaza.OptionError, match="Windows-1250"):
            encoding_named(name)
