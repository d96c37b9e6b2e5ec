"""Hints, replays and reviews."""

import json

import pytest

import plaza
from plaza.bots import judging
from plaza.tables import limits
from plaza.tables.operations import OPERATIONS
from plaza.tables.thinking import choose
from tests.support.local import Local
from tests.support.play import played, short_game
from tests.support.tables import ok, refusal


@pytest.fixture
def record(name):
    return played(short_game(name, 3), seed=2)


def opened(host, text):
    replay = ok(host.call("replay.open", content=text.encode()))["id"]
    return replay, ok(host.call("replay.outline", id=replay))


def test_a_hint_is_hards_choice_on_the_seats_own_turn(host, name):
    record = plaza.Match(short_game(name, 2), seed=4).record
    table = host.table_from(record, hints=True)
    first = ok(table.call("table.hint", 0))["moves"][0]
    assert first["label"] == table.now(0)["labels"][first["move"]] and 0 < first["chance"] < 1
    assert first["move"] == choose("hard", judging.SEED, record.replay().view(0))[0]
    assert refusal(table.call("table.hint", 1)) == (403, "out_of_turn")
    assert refusal(table.call("table.hint")) == (401, "seat_needed")


def test_hints_are_off_in_company_unless_chosen(table):
    assert table.now()["settings"]["hints"] is False
    assert refusal(table.call("table.hint", 0)) == (403, "hints_off")


def test_nothing_opens_a_game_that_is_still_being_played(table):
    for operation in OPERATIONS.keys() - {"replay.open"}:
        if operation.startswith("replay.") or operation == "table.record":
            assert refusal(table.call(operation, 0)) == (409, "not_over")


def test_a_replay_shows_what_each_seat_saw(host, record):
    table, end = host.table_from(record), len(record.moves)
    stops = ok(table.call("replay.outline"))["stops"]
    assert stops[-1]["upto"] == end and stops[-1]["to_move"] is None
    upto = stops[len(stops) // 2]["upto"]
    views = json.loads(json.dumps([record.replay(upto).view(seat).as_dict() for seat in range(3)]))
    seen = ok(table.call("replay.position", upto=upto, seat=1))
    assert (seen["view"], seen["views"], seen["legal_moves"]) == (views[1], None, [])
    assert ok(table.call("replay.position", upto=upto, reveal=True))["views"] == views
    log = ok(table.call("replay.log", seat=1))
    assert [entry["move"] for entry in log] == [entry["move"] for entry in table.get(1)["log"]]
    assert any("Ben" in entry["text"] for entry in log) and not any("You" in entry["text"] for entry in log)
    assert plaza.Record.from_json(table.call("replay.record").content) == record
    assert sum(ok(table.call("replay.chances", upto=upto))["chances"]) == pytest.approx(1)
    ending = ok(table.call("replay.chances", upto=end))["chances"]
    assert tuple(seat for seat, chance in enumerate(ending) if chance) == record.replay().winners
    assert "verdict" in ok(table.call("replay.verdict", upto=upto))
    for upto in (0, -1, 99999):
        assert refusal(table.call("replay.position", upto=upto)) == (404, "no_such_move")
    assert refusal(table.call("replay.verdict", upto=end)) == (404, "no_such_move")
    assert refusal(table.call("replay.log", seat=7))[0] == 422


def test_play_goes_on_from_any_position(host, record):
    replay, outline = opened(host, record.as_json())
    host.restart()
    stop = outline["stops"][len(outline["stops"]) // 2]
    seat = stop["to_move"]
    asked = {"id": replay, "upto": stop["upto"], "seat": seat, "bot": "easy", "name": "Ann"}
    made = ok(host.call("replay.play_on", **asked))
    host.restart()
    now = host.table_at(made["id"], made["host_token"], {seat: made["token"]}).now(seat)
    assert now["legal_moves"] == record.replay(stop["upto"]).legal_moves()
    assert sorted(each["kind"] for each in now["seats"]) == ["easy", "easy", "human"]
    for change in ({"bot": "human"}, {"bot": "os:system"}, {"seat": -1}, {"upto": len(record.moves)}):
        assert refusal(host.call("replay.play_on", **asked | change))[0] in (409, 422)


def test_a_damaged_record_replays_as_far_as_it_is_valid(host, record):
    data, bad = record.as_dict(), len(record.moves) - 5
    data["moves"][bad] = "nonsense"
    _, outline = opened(host, json.dumps(data))
    assert f"Move {bad + 1} of the record" in outline["fault"]
    assert bad - 5 < outline["stops"][-1]["upto"] <= bad
    for content in (b"", b"[]", b"\xff\xfe\x00", json.dumps(data | {"moves": ["nonsense"]}).encode()):
        assert refusal(host.call("replay.open", content=content))[0] == 422
    assert len(host.store.records) == 1
    assert refusal(host.call("replay.outline", id=f"record-{'0' * 24}")) == (404, "no_such_record")


def test_one_sender_can_have_only_so_much_stored_in_a_day(monkeypatch, any_game):
    record = played(short_game(any_game, 2), seed=1)
    monkeypatch.setattr(limits, "KILOBYTES_A_DAY", 100)
    with Local() as host:
        replay, outline = opened(host, record.as_json().ljust(90_000))
        assert refusal(host.call("replay.open", content=record.as_json().ljust(20_000).encode()))[0] == 429
        asked = {"id": replay, "upto": outline["stops"][-2]["upto"], "seat": 0, "bot": "easy", "name": "Ann"}
        assert {host.call("replay.play_on", **asked).status_code for _ in range(20)} == {200, 429}
        host.table(any_game, ["human"] * 2)
        host.sender = "another"
        ok(host.call("replay.play_on", **asked))
        host.sender = None
        host.advance(86400)
        ok(host.call("replay.play_on", **asked))
