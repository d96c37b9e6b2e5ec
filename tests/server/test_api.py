"""The public routes, as docs/http.md describes them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import plaza
from plaza.core.options import Count
from plaza.games import game_class
from tests.support.play import played, short_game
from tests.support.server import bearer, ok, refusal


def test_a_whole_game_against_a_bot_gives_a_record_that_agrees_with_the_log(server, name):
    game = short_game(name, 2)
    record = played(game, seed=1)
    table = server.table_from(plaza.Record(game, record.moves[:-30]), ["human", "easy"])
    assert refusal(table.api("GET", "/record")) == (409, "not_over")
    table.play()
    end = table.get(0)
    saved = plaza.Record.from_json(table.api("GET", "/record").text)
    state = saved.replay()
    assert (end["over"], end["to_move"], end["legal_moves"]) == (True, None, [])
    assert end["view"] == json.loads(json.dumps(state.view(0).as_dict()))
    assert [entry["n"] for entry in end["log"]] == list(range(len(saved.moves)))
    assert [entry["seat"] for entry in end["log"]] == [mover for mover, _ in state.view(0).history]
    assert all(entry["text"] for entry in end["log"])
    assert refusal(table.api("POST", "/moves", 0, version=end["version"], move="x")) == (403, "game_over")


def test_nothing_is_dealt_until_every_seat_is_taken(server, name):
    table = server.table(name, ["human", "human"], sit=False)
    table.sit(1)
    waiting = table.get(1)
    assert [waiting[key] for key in ("started", "over", "to_move", "legal_moves", "log")] == [
        False,
        False,
        None,
        [],
        [],
    ]
    assert refusal(table.api("POST", "/moves", 1, version=waiting["version"], move="x")) == (403, "not_started")
    assert refusal(table.api("POST", "/seats/1", "host", name="Cy")) == (409, "seat_taken")
    assert refusal(table.api("POST", "/seats/2", name="Cy")) == (404, "no_such_seat")
    assert refusal(table.api("POST", "/seats/-1", name="Cy")) == (404, "no_such_seat")
    table.sit(0)
    started = table.get(1)
    assert started["started"] and started["log"] and started["version"] > waiting["version"]


def test_a_move_is_checked_in_order_and_a_refusal_changes_nothing(server, name):
    table = server.table(name, ["human", "human"])
    mover = table.now()["to_move"]
    before = table.get(mover)
    version, game = before["version"], plaza.load(name, players=2)
    illegal = next(move for move in game.notation.names if move not in before["legal_moves"])

    def attempt(who, version, move):
        return table.api("POST", "/moves", who, version=version, move=move)

    assert refusal(attempt(None, version - 1, illegal)) == (401, "seat_needed")
    assert refusal(attempt("host", version - 1, illegal)) == (401, "seat_needed")
    assert refusal(attempt("wrong", version - 1, illegal)) == (401, "bad_token")
    assert refusal(attempt(1 - mover, version - 1, illegal)) == (409, "stale_version")
    assert refusal(attempt(1 - mover, version, illegal)) == (403, "out_of_turn")
    assert refusal(attempt(mover, version, "nonsense")) == (422, "malformed_move")
    assert refusal(attempt(mover, version, game.notation.names[-1])) == (422, "illegal_move")
    refused = attempt(mover, version, illegal)
    assert refusal(refused) == (422, "illegal_move")
    assert {**ok(table.ui("POST", "/why", mover, move=illegal)), "code": "illegal_move"} == refused.json()
    assert ok(table.ui("POST", "/why", mover, move=before["legal_moves"][0]))["detail"] is None
    assert table.get(mover) == before

    after = ok(attempt(mover, version, before["legal_moves"][0]))
    assert after["version"] > version and after["log"][0]["move"] == before["legal_moves"][0]
    assert after == table.get(mover, since=len(before["log"]))


def test_a_double_click_plays_once(table):
    mine = table.now(table.now()["to_move"])
    body = {"version": mine["version"], "move": mine["legal_moves"][0]}
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: table.api("POST", "/moves", mine["seat"], **body), range(6)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert [entry["seat"] for entry in table.get(since=mine["log_length"])["log"]].count(mine["seat"]) == 1


def test_the_log_reads_alike_from_any_entry_in_any_order(server, name):
    record = played(short_game(name, 2), seed=2)
    table = server.table_from(plaza.Record(record.game, record.moves[:60]))
    pieces = {since: table.get(0, since)["log"] for since in (10**6, 55, 58, 20, 0, 30)}
    assert len(pieces[0]) >= 60
    assert all(piece == pieces[0][since:] for since, piece in pieces.items())


def test_without_a_seat_one_is_a_spectator(server, table, any_game):
    spectator = table.get()
    assert (spectator["seat"], spectator["legal_moves"]) == (None, [])
    assert table.get("host") == spectator
    assert refusal(table.api("GET", "", server.table(any_game, ["human"] * 2).tokens[0])) == (401, "bad_token")
    basic = server.http.get(f"/api/tables/{table.id}", headers={"Authorization": f"Basic {table.tokens[0]}"})
    assert refusal(basic) == (401, "bad_token")


def test_an_inline_edition_is_played_and_named(server, name):
    usual = plaza.load(name, players=2)

    def edited():
        for row in range(len(usual.edition["constants"])):
            tables = usual.edition.as_dict()
            tables["constants"][row]["value"] += 1
            if server.http.post("/ui/preview", json={"game": name, "players": 2, "edition": tables}).is_success:
                yield tables

    tables = next(edited())
    table = server.table(name, ["human", "easy"], edition=tables, edition_name="Our box")
    assert table.now()["edition"] == {"name": "Our box"}
    components = plaza.load(name, players=2, edition=tables).words.components()
    assert ok(table.ui("GET", "/components")) == json.loads(json.dumps(components))
    assert server.table(name, ["human", "easy"], edition=tables).now()["edition"]["name"].startswith("Custom")
    assert server.table(name, ["human", "easy"]).now()["edition"] is None


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"game": "plagiarism"}, "no game called"),
        ({"seats": ["human"]}, "players, not 1"),
        ({"seats": ["human", "eazy"]}, "Did you mean 'easy'"),
        ({"seats": ["human", "plaza.bots.levels:Easy"]}, "no kind of seat"),
        ({"seats": "human"}, "'seats'"),
        ({"options": {"players": 3}}, "no option called 'players'"),
        ({"options": {"edition": "."}}, "no option called 'edition'"),
        ({"options": {"x": "y" * 201}}, "200 characters"),
        ({"edition": "."}, "'edition'"),
        ({"edition": {"nothing": []}}, "nothing"),
        ({"edition": {"constants": [{"name": "\ud800"}]}}, "Unicode"),
        ({"settings": {"away_seconds": 0}}, "away_seconds"),
        ({"seets": []}, "'seets'"),
    ],
)
def test_a_table_that_cannot_be_made_says_why(server, any_game, changes, words):
    body = json.dumps({"game": any_game, "seats": ["human", "easy"], **changes})
    response = server.http.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert refusal(response)[0] == 422 and words in response.json()["detail"]


def test_a_count_is_limited_at_a_table(server, name):
    for option in game_class(name).offered_options:
        if isinstance(option, Count):
            body = {"game": name, "seats": ["easy"] * 2, "options": {option.name: option.most_at_table + 1}}
            assert refusal(server.http.post("/api/tables", json=body)) == (422, "bad_option")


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
    assert refusal(table.api("GET", "?since=-1")) == (422, "invalid_request")


def test_openapi_describes_the_public_routes_and_their_real_replies(server, table):
    schema = ok(server.http.get("/openapi.json"))
    tails = ["", "/{id}", "/{id}/moves", "/{id}/record", "/{id}/seats/{seat}"]
    assert sorted(schema["paths"]) == [f"/api/tables{tail}" for tail in tails]
    shapes, reply = schema["components"]["schemas"], table.get(0)
    assert set(shapes["TableSeen"]["required"]) <= set(reply)
    assert set(shapes["LogEntry"]["required"]) <= set(reply["log"][0])
    assert "HTTPValidationError" not in shapes
