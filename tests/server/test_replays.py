"""Hints, replays and reviews over HTTP."""

import json

import pytest

import plaza
from plaza.bots import judging
from plaza.server.worker import choose
from tests.support.play import played, short_game
from tests.support.server import Table, ok, refusal

ROUTES = ("", "/log", "/log?seat=0", "/positions/{upto}?reveal=true", "/record", "/chances/{upto}", "/mistakes/{upto}")


@pytest.fixture
def record(name):
    return played(short_game(name, 3), seed=2)


def opened(server, content):
    route = f"/ui/replays/{ok(server.http.post('/ui/replays', content=content))['id']}"
    return route, ok(server.http.get(route))


def test_a_hint_is_hards_choice_on_the_seats_own_turn(server, name):
    record = plaza.Match(short_game(name, 2), seed=4).record
    table = server.table_from(record, hints=True)
    first = ok(table.ui("POST", "/hint", 0))["moves"][0]
    assert first["label"] == table.now(0)["labels"][first["move"]] and 0 < first["chance"] < 1
    assert first["move"] == choose("hard", judging.SEED, record.replay().view(0))[0]
    assert refusal(table.ui("POST", "/hint", 1)) == (403, "out_of_turn")
    assert refusal(table.ui("POST", "/hint")) == (401, "seat_needed")


def test_hints_are_off_in_company_unless_chosen(table):
    assert table.now()["settings"]["hints"] is False
    assert refusal(table.ui("POST", "/hint", 0)) == (403, "hints_off")


def test_nothing_opens_a_game_that_is_still_being_played(server, table):
    upto, route = table.now()["log_length"], f"/ui/replays/{table.id}"
    for path in ROUTES:
        assert refusal(server.http.get(route + path.format(upto=upto))) == (409, "not_over")
    body = {"upto": upto, "seat": 1, "bot": "easy", "name": "Ann"}
    assert refusal(server.http.post(f"{route}/tables", json=body)) == (409, "not_over")


def test_a_replay_shows_what_each_seat_saw(server, record):
    table = server.table_from(record)
    route = f"/ui/replays/{table.id}"
    stops = ok(server.http.get(route))["stops"]
    assert stops[-1]["upto"] == len(record.moves) and stops[-1]["to_move"] is None
    upto = stops[len(stops) // 2]["upto"]
    views = json.loads(json.dumps([record.replay(upto).view(seat).as_dict() for seat in range(3)]))
    seen = ok(server.http.get(f"{route}/positions/{upto}?seat=1"))
    assert (seen["view"], seen["views"], seen["legal_moves"]) == (views[1], None, [])
    assert ok(server.http.get(f"{route}/positions/{upto}?reveal=true"))["views"] == views
    assert ok(server.http.get(f"{route}/log?seat=1")) == table.get(1)["log"]
    assert plaza.Record.from_json(server.http.get(f"{route}/record").content) == record
    assert sum(ok(server.http.get(f"{route}/chances/{upto}"))["chances"]) == pytest.approx(1)
    ending = ok(server.http.get(f"{route}/chances/{len(record.moves)}"))["chances"]
    assert tuple(seat for seat, chance in enumerate(ending) if chance) == record.replay().winners
    for path in ("positions/0", "positions/-1", "positions/99999", "log?seat=7", f"mistakes/{len(record.moves)}"):
        assert refusal(server.http.get(f"{route}/{path}"))[0] in (404, 422)


def test_play_goes_on_from_any_position(server, record):
    route, outline = opened(server, record.as_json())
    stop = outline["stops"][len(outline["stops"]) // 2]
    seat = stop["to_move"]
    body = {"upto": stop["upto"], "seat": seat, "bot": "easy", "name": "Ann"}
    made = ok(server.http.post(f"{route}/tables", json=body))
    now = Table(server, made["id"], made["host_token"], {seat: made["token"]}).now(seat)
    assert now["legal_moves"] == record.replay(stop["upto"]).legal_moves()
    assert sorted(each["kind"] for each in now["seats"]) == ["easy", "easy", "human"]
    for change in ({"bot": "human"}, {"bot": "os:system"}, {"seat": -1}, {"upto": len(record.moves)}):
        assert refusal(server.http.post(f"{route}/tables", json=body | change))[0] in (409, 422)


def test_a_damaged_record_replays_as_far_as_it_is_valid(server, record):
    data, bad = record.as_dict(), len(record.moves) - 5
    data["moves"][bad] = "nonsense"
    _, outline = opened(server, json.dumps(data))
    assert f"Move {bad + 1} of the record" in outline["fault"]
    assert bad - 5 < outline["stops"][-1]["upto"] <= bad
    for content in (b"", b"[]", b"\xff\xfe\x00", json.dumps(data | {"moves": ["nonsense"]})):
        assert refusal(server.http.post("/ui/replays", content=content))[0] == 422
    assert refusal(server.http.get(f"/ui/replays/record-{'0' * 24}")) == (404, "no_such_record")
