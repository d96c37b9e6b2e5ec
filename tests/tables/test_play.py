"""Making a table, moving at it and reading it."""

import json

import pytest

import plaza
from plaza.core.options import Count
from plaza.games import game_class
from plaza.tables import limits
from tests.support.play import played, short_game
from tests.support.tables import ok, refusal


def test_a_whole_game_against_a_bot_gives_a_record_that_agrees_with_the_log(host, name):
    game = short_game(name, 2)
    record = played(game, seed=1)
    table = host.table_from(plaza.Record(game, record.moves[:-30]), ["human", "easy"])
    assert refusal(table.call("table.record")) == (409, "not_over")
    table.play()
    end = table.get(0)
    saved = plaza.Record.from_json(table.call("table.record").text)
    state = saved.replay()
    assert (end["over"], end["to_move"], end["legal_moves"]) == (True, None, [])
    assert end["view"] == json.loads(json.dumps(state.view(0).as_dict()))
    assert [entry["n"] for entry in end["log"]] == list(range(len(saved.moves)))
    assert [entry["seat"] for entry in end["log"]] == [mover for mover, _ in state.view(0).history]
    assert all(entry["text"] for entry in end["log"])
    assert refusal(table.call("table.move", 0, version=end["version"], move="x")) == (403, "game_over")


def test_nothing_is_dealt_until_every_seat_is_taken(host, name):
    table = host.table(name, ["human", "human"], sit=False)
    table.sit(1)
    waiting = table.get(1)
    assert [waiting[key] for key in ("started", "over", "to_move", "legal_moves", "log")] == [
        False,
        False,
        None,
        [],
        [],
    ]
    assert refusal(table.call("table.move", 1, version=waiting["version"], move="x")) == (403, "not_started")
    assert refusal(table.call("seat.take", "host", seat=1, name="Cy")) == (409, "seat_taken")
    assert refusal(table.call("seat.take", seat=2, name="Cy")) == (404, "no_such_seat")
    assert refusal(table.call("seat.take", seat=-1, name="Cy")) == (404, "no_such_seat")
    table.sit(0)
    started = table.get(1)
    assert started["started"] and started["log"] and started["version"] > waiting["version"]


def test_a_move_is_checked_in_order_and_a_refusal_changes_nothing(host, name):
    table = host.table(name, ["human", "human"])
    mover = table.now()["to_move"]
    before = table.get(mover)
    version, game = before["version"], plaza.load(name, players=2)
    illegal = next(move for move in game.notation.names if move not in before["legal_moves"])

    def attempt(who, version, move):
        return table.call("table.move", who, version=version, move=move)

    assert refusal(attempt(None, version - 1, illegal)) == (401, "seat_needed")
    assert refusal(attempt("host", version - 1, illegal)) == (401, "seat_needed")
    assert refusal(attempt("wrong", version - 1, illegal)) == (401, "bad_token")
    assert refusal(attempt(1 - mover, version - 1, illegal)) == (409, "stale_version")
    assert refusal(attempt(1 - mover, version, illegal)) == (403, "out_of_turn")
    assert refusal(attempt(mover, version, "nonsense")) == (422, "malformed_move")
    assert refusal(attempt(mover, version, game.notation.names[-1])) == (422, "illegal_move")
    refused = attempt(mover, version, illegal)
    assert refusal(refused) == (422, "illegal_move")
    assert {**ok(table.call("table.why", mover, move=illegal)), "code": "illegal_move"} == refused.json()
    assert ok(table.call("table.why", mover, move=before["legal_moves"][0]))["detail"] is None
    assert table.get(mover) == before

    after = ok(attempt(mover, version, before["legal_moves"][0]))
    assert after["version"] > version and after["log"][0]["move"] == before["legal_moves"][0]
    assert after == table.get(mover, since=len(before["log"]))


def test_a_double_click_plays_once(host, table):
    mine = table.now(table.now()["to_move"])
    body = {"version": mine["version"], "move": mine["legal_moves"][0]}
    replies = host.run(*(host.respond("table.move", table.token(mine["seat"]), id=table.id, **body) for _ in range(6)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert [entry["seat"] for entry in table.get(since=mine["log_length"])["log"]].count(mine["seat"]) == 1


def test_the_log_reads_alike_from_any_entry_in_any_order(host, name):
    record = played(short_game(name, 2), seed=2)
    table = host.table_from(plaza.Record(record.game, record.moves[:60]))
    pieces = {since: table.get(0, since)["log"] for since in (10**6, 55, 58, 20, 0, 30)}
    assert len(pieces[0]) >= 60
    assert all(piece == pieces[0][since:] for since, piece in pieces.items())


def test_without_a_seat_one_is_a_spectator(host, table, any_game):
    spectator = table.get()
    assert (spectator["seat"], spectator["legal_moves"]) == (None, [])
    assert table.get("host") == spectator
    assert refusal(table.call("table.read", host.table(any_game, ["human"] * 2).tokens[0])) == (401, "bad_token")


def test_an_inline_edition_is_played_and_named(host, name):
    usual = plaza.load(name, players=2)

    def edited():
        for row in range(len(usual.edition["constants"])):
            tables = usual.edition.as_dict()
            tables["constants"][row]["value"] += 1
            if host.call("games.preview", game=name, players=2, edition=tables).is_success:
                yield tables

    tables = next(edited())
    table = host.table(name, ["human", "easy"], edition=tables, edition_name="Our box")
    assert table.now()["edition"] == {"name": "Our box"}
    components = plaza.load(name, players=2, edition=tables).words.components()
    assert ok(table.call("table.components")) == json.loads(json.dumps(components))
    assert host.table(name, ["human", "easy"], edition=tables).now()["edition"]["name"].startswith("Custom")
    assert host.table(name, ["human", "easy"]).now()["edition"] is None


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
def test_a_table_that_cannot_be_made_says_why(host, any_game, changes, words):
    response = host.call("table.make", **{"game": any_game, "seats": ["human", "easy"], **changes})
    assert refusal(response)[0] == 422 and words in response.json()["detail"]


def test_a_count_is_limited_at_a_table(host, name):
    for option in game_class(name).offered_options:
        if isinstance(option, Count):
            body = {"game": name, "seats": ["easy"] * 2, "options": {option.name: option.most_at_table + 1}}
            assert refusal(host.call("table.make", **body)) == (422, "bad_option")


def test_a_move_that_cannot_be_stored_is_shown_to_nobody(host, any_game):
    table, bots = host.table(any_game, ["human"] * 2), host.table(any_game, ["random"] * 2)
    with table.live(0) as messages:
        before, host.store.is_failing = table.get(table.now()["to_move"]), True
        refused = table.call("table.move", before["seat"], version=before["version"], move=before["legal_moves"][0])
        assert refusal(refused) == (503, "storage_failed")
        assert table.get(before["seat"]) == before and len(messages) == 1
    stalled = host.until(lambda: (now := bots.now())["trouble"] and now)
    host.store.is_failing = False
    host.until(lambda: (now := bots.now())["version"] > stalled["version"] and not now["trouble"])


def test_new_tables_are_limited_for_each_sender(host):
    statuses = [host.call("table.make", game="none", seats=[]).status_code for _ in range(limits.TABLES_A_MINUTE + 1)]
    assert statuses == [422] * limits.TABLES_A_MINUTE + [429]
    host.sender = "another"
    assert host.call("table.make", game="none", seats=[]).status_code == 422


def test_an_operation_must_be_on_the_list_and_name_its_table(host):
    for operation in ("table.nothing", "table.watch"):
        assert refusal(host.call(operation)) == (404, "no_such_operation")
    for arguments in ({}, {"id": 5}, {"id": "\ud800"}):
        assert refusal(host.call("table.read", **arguments)) == (422, "invalid_request")
    assert refusal(host.call("games.list", unexpected=1)) == (422, "invalid_request")
