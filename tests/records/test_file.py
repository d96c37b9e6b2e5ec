import json

import pytest

import plaza
from tests.support.play import played


@pytest.fixture(scope="module")
def record():
    return played(plaza.load("plague", players=2, rounds_to_win=1), seed=1)


def refused(path, content):
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(plaza.RecordError) as caught:
        plaza.Record.load(path)
    assert str(path) in str(caught.value)
    return caught.value


def test_a_file_cut_anywhere_is_refused_and_keeps_its_whole_moves(record, tmp_path):
    whole = record.as_json().encode()
    moves_start = whole.index(b'"moves": [') + 10
    for length in [*range(0, moves_start, 499), *range(moves_start, len(whole) - 1, 7)]:
        error = refused(tmp_path / "cut.json", whole[:length])
        if length >= moves_start:
            kept = whole[moves_start:length].count(b'"') // 2
            assert "cut short" in str(error)
            assert (error.move, error.valid.moves) == (kept, record.moves[:kept])


@pytest.mark.parametrize("move", ["deal R4", "play the fool", 7, None, ["keep"]])
def test_an_edited_move_is_named(record, tmp_path, move):
    data = record.as_dict()
    data["moves"][20] = move
    error = refused(tmp_path / "edited.json", data)
    assert f"Move 21 of the record, {move!r}" in str(error)
    assert (error.move, error.valid.moves) == (20, record.moves[:20])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "chess"}, "not a Plaza record"),
        ({"version": 2, "moves": "new"}, "format version 2, newer than"),
        ({"rules_version": 9}, "rules version 9, newer than"),
        ({"game": "plage"}, "Did you mean 'plague'"),
        ({"players": "2"}, "'players' must be a whole number"),
        ({"players": 9}, "2 to 6 players"),
        ({"options": {"edition": "cards.csv"}}, "no option called 'edition'"),
        ({"edition": "cards.csv"}, "'edition' must be an object"),
        ({"edition": {"cards": 3}}, "cannot be set up"),
        ({"moves": []}, "do not finish the game"),
        ({"result": {"winners": [5]}}, "result has been changed"),
    ],
)
def test_an_edited_field_is_named(record, tmp_path, change, message):
    assert message in str(refused(tmp_path / "edited.json", record.as_dict() | change))


def test_only_the_tallies_that_a_record_stores_are_compared(record, tmp_path):
    data = record.as_dict()
    for tally in data["result"]["tallies"]:
        del tally["vp"]
    assert plaza.Record.from_json(json.dumps(data)) == record
    data["result"]["tallies"][1]["rounds"] += 1
    assert "result has been changed" in str(refused(tmp_path / "edited.json", data))


@pytest.mark.parametrize("content", [b"", b"[]", b"\x89PNG\r\n\xff", b"[" * 100_000, b"1" * 5000, b'"moves": ["a"'])
def test_other_files_are_refused(tmp_path, content):
    assert refused(tmp_path / "other.json", content).valid is None


def test_depth_is_limited_but_brackets_in_text_do_not_count(record, tmp_path):
    data = {"note": '\\"[{' * 200, **record.as_dict()}
    assert plaza.Record.from_json(json.dumps(data)) == record
    data["more"] = json.loads("[" * 101 + "]" * 101)
    assert "nested" in str(refused(tmp_path / "deep.json", data))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_an_editor_saved_still_opens(record, tmp_path, encoding):
    (tmp_path / "game.json").write_bytes(record.as_json().replace("\n", "\r\n").encode(encoding))
    assert plaza.Record.load(tmp_path / "game.json") == record


def test_a_record_carries_its_edition(tmp_path):
    cards = plaza.load("plague").edition.as_dict()["cards"]
    for card in cards[:45]:
        card["vp"] += 20
    record = played(plaza.load("plague", edition={"cards": cards}, rounds_to_win=1), seed=1)
    record.save(tmp_path / "game.json")
    assert plaza.Record.load(tmp_path / "game.json").game.edition["cards"][0]["vp"] == 34


def test_paths_that_cannot_be_used_are_named(record, tmp_path):
    with pytest.raises(plaza.RecordError, match="cannot be read: No such file"):
        plaza.Record.load(tmp_path / "absent.json")
    (tmp_path / "folder").mkdir()
    for path in (tmp_path / "absent" / "game.json", tmp_path / "folder"):
        with pytest.raises(plaza.RecordError, match="cannot be saved"):
            record.save(path)
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


@pytest.mark.parametrize("upto", [-1, 10_000, 1.5])
def test_upto_stays_within_the_record(record, upto):
    with pytest.raises(plaza.RecordError, match="upto must be from 0"):
        record.replay(upto)


def test_one_seed_deals_alike_whatever_is_played():
    def deals(pick):
        match = plaza.Match(plaza.load("plague"), seed=5)
        while match.state.to_move is not None:
            match.play(match.state.legal_moves()[pick])
        return [move for move in match.record.moves if move.startswith("deal")][: 3 * 36], match.record

    (first, one), (last, other) = deals(0), deals(-1)
    assert first == last
    assert one != other
