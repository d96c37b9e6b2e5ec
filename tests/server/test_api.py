"""The public routes, as docs/http.md describes them."""

import json
import re

import pytest

import plaza
from tests.support.play import played, short_game
from tests.support.server import bearer
from tests.support.tables import ok, refusal


def test_a_program_plays_a_game_through_the_public_routes(server, any_game):
    body = {"game": any_game, "seats": ["human", "random"], "options": short_game(any_game, 2).options}
    made = server.http.post("/api/tables", json=body)
    assert made.status_code == 201
    table = server.table_at(made.json()["id"], made.json()["host_token"], {})
    table.tokens[0] = ok(table.api("POST", "/seats/0", name="My program"))["token"]
    assert refusal(table.api("GET", "/record")) == (409, "not_over")
    while not table.wait()["over"]:
        now = ok(table.api("GET", "", 0))
        after = ok(table.api("POST", "/moves", 0, version=now["version"], move=now["legal_moves"][0]))
        assert after["log"][0]["n"] == now["log_length"]
    assert table.api("GET", "?since=3", 0).content == table.call("table.read", 0, since=3).content
    assert (
        list(plaza.Record.from_json(table.api("GET", "/record").text).replay().winners)
        == table.now()["view"]["winners"]
    )


def test_a_move_is_checked_in_the_documented_order(table):
    now = table.now()
    mover, version = now["to_move"], now["version"]
    for who, body, expected in [
        (None, {}, (401, "seat_needed")),
        ("wrong", {}, (401, "bad_token")),
        (mover, {"version": version, "moves": "x"}, (422, "invalid_request")),
        ((mover + 1) % 3, {"version": version - 1, "move": "x"}, (409, "stale_version")),
        ((mover + 1) % 3, {"version": version, "move": "x"}, (403, "out_of_turn")),
        (mover, {"version": version, "move": "x"}, (422, "malformed_move")),
    ]:
        assert refusal(table.api("POST", "/moves", who, **body)) == expected


def test_files_go_out_and_come_in_as_they_are(server, any_game):
    workbook = server.call("edition.workbook", game=any_game)
    assert "spreadsheet" in workbook.headers["Content-Type"]
    assert (
        ok(server.call("edition.upload", game=any_game, file="a.xlsx", content=workbook.content))["differences"] == []
    )
    record = played(short_game(any_game, 2), seed=1)
    replay = ok(server.call("replay.open", content=record.as_json().encode("utf-16")))["id"]
    assert plaza.Record.load(server.data / "records" / f"{replay}.json") == record
    assert plaza.Record.from_json(server.call("replay.record", id=replay).content) == record


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 50_000, b'{"version": true, "move": 1}'])
def test_an_unreadable_body_is_a_422(server, table, content):
    headers = {"Content-Type": "application/json", **bearer(table.tokens[0])}
    response = server.http.post(f"/api/tables/{table.id}/moves", content=content, headers=headers)
    assert refusal(response) == (422, "invalid_request")


def test_every_error_has_one_shape(server, table):
    assert refusal(server.http.get("/api/tables/unknown")) == (404, "no_such_table")
    assert refusal(server.http.get("/api/tables/%00%ff")) == (404, "no_such_table")
    assert refusal(server.http.get("/api/tables")) == (405, "method_not_allowed")
    assert refusal(server.http.get("/css/%2e%2e/%2e%2e/__init__.py")) == (404, "not_found")
    assert refusal(server.call("table.nothing")) == (404, "no_such_operation")
    assert refusal(table.api("POST", "/seats/9", name="Cy")) == (404, "no_such_seat")
    for response in (
        table.api("GET", "?since=-1"),
        table.api("GET", "?since=x"),
        table.api("POST", "/seats/x", name="Cy"),
    ):
        assert refusal(response) == (422, "invalid_request")
    bare = server.http.get(f"/api/tables/{table.id}", headers={"Authorization": table.tokens[0]})
    assert refusal(bare) == (401, "bad_token") and bare.headers["WWW-Authenticate"] == "Bearer"


def test_a_proxys_password_is_no_token(server):
    table, password = server.table("plague", ["human", "human"]), {"Authorization": "Basic YTpi"}
    seats = [
        server.http.get(f"/api/tables/{table.id}", headers=password | more).json()["seat"]
        for more in ({}, {"Plaza-Token": table.tokens[1]})
    ]
    assert seats == [None, 1]


def test_openapi_describes_the_public_routes_and_their_real_replies(server, table):
    schema = ok(server.http.get("/openapi.json"))
    tails = ["", "/{id}", "/{id}/moves", "/{id}/record", "/{id}/seats/{seat}"]
    assert sorted(schema["paths"]) == [f"/api/tables{tail}" for tail in tails]
    shapes, reply = schema["components"]["schemas"], table.get(0)
    assert set(shapes["TableSeen"]["required"]) <= set(reply)
    assert set(shapes["LogEntry"]["required"]) <= set(reply["log"][0])
    assert set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(schema))) == set(shapes)
    sitting = schema["paths"]["/api/tables/{id}/seats/{seat}"]["post"]
    assert sitting["operationId"] == "take_seat_api_tables__id__seats__seat__post"
    assert [each["name"] for each in sitting["parameters"]] + shapes["Sitting"]["required"] == ["id", "seat", "name"]
