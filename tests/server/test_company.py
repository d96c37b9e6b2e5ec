"""People at a table: the waiting room, links, stand-ins, chat, rematches and the lobby."""

from urllib.parse import urlsplit

import pytest
import segno

import plaza
from plaza.games import game_class
from plaza.server import limits, play, seating
from tests.support.play import TABLES, played, short_game
from tests.support.server import heard, ok, planted, refusal, until


def column(reply, key):
    return [seat[key] for seat in reply["seats"]]


def test_the_host_frees_a_seat_or_fills_it_until_play_starts(server, any_game):
    table = server.table(any_game, ["human"] * 3, sit=False)
    table.sit(0), table.sit(1)
    assert refusal(table.ui("PUT", "/seats/1", 0, kind="human")) == (401, "host_only")
    assert refusal(table.ui("PUT", "/seats/0", 0, kind="easy")) == (401, "host_only")
    assert refusal(table.ui("PUT", "/seats/1", "host", kind="os:system")) == (422, "bad_option")
    with table.live(1) as socket:
        heard(socket)
        assert column(ok(table.ui("PUT", "/seats/1", "host", kind="human")), "taken") == [True, False, False]
        assert heard(socket)["code"] == "bad_token"
    assert column(ok(table.ui("PUT", "/seats/0", 0, kind="human")), "taken") == [False] * 3
    table.sit(0), table.sit(1)
    assert ok(table.ui("PUT", "/seats/2", "host", kind="easy"))["started"]
    assert refusal(table.ui("PUT", "/seats/1", "host", kind="human")) == (409, "already_started")


def test_names_stay_text_and_are_told_apart(server, any_game):
    table = server.table(any_game, ["human"] * 4, sit=False)
    for bad in ("", "  ", "x" * (limits.NAME_LENGTH + 1), "two\nlines", "\u202eback", "nul\0", 5):
        assert refusal(table.api("POST", "/seats/0", name=bad)) == (422, "invalid_request")
    for seat, name in enumerate(["<b>Zoë'); --🂡", " Ann ", "Ann", "You"]):
        table.sit(seat, name)
    assert column(table.now(), "name") == ["<b>Zoë'); --🂡", "Ann 1", "Ann 2", "Player 4"]


@pytest.mark.parametrize("blank", ["\u200b", "\u2060 \u200d", "\u3164", "\u2800", "\ufe0f", "\u00ad", "\u0301"])
def test_text_that_shows_nothing_is_refused(server, table, any_game, blank):
    body = {"game": any_game, "seats": ["human"] * 2, "edition_name": blank}
    for response in (
        table.api("POST", "/seats/0", name=blank),
        table.ui("POST", "/chat", 0, text=blank),
        server.http.post("/api/tables", json=body),
    ):
        assert refusal(response) == (422, "invalid_request") and "can be seen" in response.text


def test_invisible_characters_disguise_no_name_and_joiners_are_kept(server, any_game):
    table, family = server.table(any_game, ["human"] * 4, sit=False), "👩\u200d👧"
    for seat, name in enumerate(["Ann", "A\u200bnn", "You\u2060", family]):
        table.sit(seat, name)
    assert column(table.now(), "name") == ["Ann 1", "A\u200bnn 2", "Player 3", family]


def test_colours_are_chosen_and_never_shared(server, any_game):
    table = server.table(any_game, ["human", "human", "easy"])
    mine, theirs, bots = column(table.now(), "colour")
    assert refusal(table.ui("PUT", "/colour", 0, colour=theirs)) == (409, "colour_taken")
    assert column(ok(table.ui("PUT", "/colour", 0, colour=bots)), "colour") == [bots, theirs, mine]


def test_a_private_link_keeps_its_token_in_the_fragment(table):
    public, private = ok(table.ui("GET", "/link")), ok(table.ui("GET", "/private-link", 1))
    assert (public["link"], public["shared"]) == (f"{table.server.url}/t/{table.id}", False)
    assert urlsplit(private["link"]) == urlsplit(public["link"])._replace(fragment=f"seat={table.tokens[1]}")
    assert private["qr"] == segno.make_qr(private["link"]).svg_data_uri(scale=6, light="#fff")
    assert refusal(table.ui("GET", "/private-link", "host")) == (401, "seat_needed")


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(server, name):
    table = server.table(name, ["human", "human"], settings={"hints": True})
    seat = table.now()["to_move"]
    handed = ok(table.ui("POST", f"/seats/{seat}/stand-in", seat))
    assert (handed["seats"][seat]["stand_in"], handed["legal_moves"], handed["log"][0]["kind"]) == ("hard", [], "seat")
    until(lambda: table.now()["version"] > handed["version"])
    back = ok(table.ui("DELETE", "/stand-in", seat))
    assert column(back, "stand_in") == [None, None] and "back" in back["log"][0]["text"]


def test_where_hints_are_off_a_stand_in_stays_for_its_next_few_turns(server, any_game):
    table = server.table(any_game, ["human", "human"])
    seat = table.now()["to_move"]
    handed = ok(table.ui("POST", f"/seats/{seat}/stand-in", seat))
    assert handed["stand_in_turns"] == handed["seats"][seat]["turns_until_back"] == 3
    assert refusal(table.ui("DELETE", "/stand-in", seat)) == (409, "too_soon")
    token = table.tokens.pop(seat)
    while table.wait()["seats"][seat]["turns_until_back"]:
        table.play(1)
    assert column(ok(table.ui("DELETE", "/stand-in", token)), "stand_in") == [None, None]


def test_a_stand_ins_turns_are_the_games_own_and_not_single_moves(name):
    table = planted(plaza.Record(plaza.load(name, players=2)))[0]
    table, turns, easy = seating.hand_over(table, 0, 0, None), set(), plaza.bot("easy", seed=0)
    while table.seat(0).turns_until_back:
        seat = table.header.to_move
        turns |= {table.state.turn_number()} if seat == 0 else set()
        table = play.make_move(table, seat, easy.choose(table.state.view(seat)))
    assert len(turns) == 3


def test_others_hand_over_only_a_seat_that_has_been_on_turn_and_away(server, any_game):
    table = server.table(any_game, ["human"] * 3, settings={"away_seconds": 2})
    now = table.now()
    slow, other, third = [(now["to_move"] + step) % 3 for step in range(3)]
    assert now["settings"]["away_seconds"] == 2

    def seconds_left():
        return ok(table.ui("GET", "/away"))["seconds_left"]

    with table.live(slow) as socket:
        heard(socket)
        assert seconds_left() is None
        assert refusal(table.ui("POST", f"/seats/{slow}/stand-in", other)) == (403, "not_away")
    assert until(seconds_left) > 0
    assert refusal(table.ui("POST", f"/seats/{slow}/stand-in", other)) == (403, "not_away")
    until(lambda: seconds_left() == 0)
    assert refusal(table.ui("POST", f"/seats/{third}/stand-in", other)) == (403, "not_away")
    assert refusal(table.ui("POST", f"/seats/{slow}/stand-in", "host")) == (401, "seat_needed")
    assert "was away" in ok(table.ui("POST", f"/seats/{slow}/stand-in", other))["log"][0]["text"]


def test_all_the_others_together_cannot_get_at_an_absent_players_hand(server, name):
    table = server.table(name, ["human"] * 3, settings={"away_seconds": 1})
    absent = table.now()["to_move"]
    others = [seat for seat in range(3) if seat != absent]
    until(lambda: table.ui("POST", f"/seats/{absent}/stand-in", others[0]).is_success)
    for who in (*others, "host", None):
        attempts = [
            table.ui("POST", f"/seats/{absent}/claim", who),
            table.ui("PUT", f"/seats/{absent}", who, kind="human"),
            table.api("POST", f"/seats/{absent}", who, name="Me"),
            table.ui("POST", "/rematch", who),
            table.api("GET", "/record", who),
            server.http.get(f"/ui/replays/{table.id}/positions/{table.now()['log_length']}?reveal=true"),
        ]
        assert not any(attempt.is_success for attempt in attempts)
        assert table.now(who)["seat"] != absent
    assert ok(table.ui("DELETE", "/stand-in", absent))["seat"] == absent


def test_chat_is_logged_limited_and_no_move(table):
    before = table.now()
    said = ok(table.ui("POST", "/chat", 1, text="<i>Good luck</i>"))
    assert said["version"] == before["version"]
    assert table.get(0)["log"][-1] == {**said["log"][0], "text": "Ben: <i>Good luck</i>"}
    assert refusal(table.ui("POST", "/chat", None, text="Play the 4")) == (401, "seat_needed")
    assert refusal(table.ui("POST", "/chat", 1, text="x" * (limits.CHAT_LENGTH + 1)))[0] == 422
    statuses = {table.ui("POST", "/chat", 2, text="Hi").status_code for _ in range(2 * limits.REMARKS_A_MINUTE + 1)}
    assert statuses == {200, 429}


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_chat_starts_off_between_partners_and_hints_among_people(server, name, players):
    table = server.table(name, ["human"] * players)
    now = table.now()
    partners = any(len(team) > 1 for team in now["teams"])
    assert (now["settings"]["chat"], now["settings"]["hints"]) == (not partners, False)
    assert table.ui("POST", "/chat", 0, text="Hello").status_code == (403 if partners else 200)
    chosen = server.table(name, ["human"] * players, settings={"chat": True, "hints": True}).now()["settings"]
    assert chosen["chat"] and chosen["hints"]


def test_a_rematch_keeps_the_people_and_moves_them_on(server, name):
    assert refusal(server.table(name, ["human"] * 2).ui("POST", "/rematch", 0)) == (409, "not_over")
    table = server.table_from(played(short_game(name, 3), seed=1), ["human", "human", "easy"])
    old = table.now()
    first, second = ok(table.ui("POST", "/rematch", 1)), ok(table.ui("POST", "/rematch", 0))
    assert first["id"] == second["id"] == table.now()["rematch"] and "host_token" not in second
    table.id = first["id"]
    new = table.now(first["token"])
    assert (new["seat"], table.now(second["token"])["seat"]) == (2, 1)
    assert (column(new, "name"), new["options"], new["over"]) == (["Easy bot", "Ann", "Ben"], old["options"], False)
    ok(table.ui("DELETE", "", first["host_token"]))


def test_a_rematch_can_change_the_game(server, any_game, name):
    record = played(short_game(any_game, 3), seed=1)
    for players in game_class(name).player_counts:
        table = server.table_from(record, ["human", "easy", "human"])
        table.id = ok(table.ui("POST", "/rematch", 0, game=name, players=players))["id"]
        new = table.now(0)
        assert (new["game"], sorted(column(new, "kind"))) == (name, ["easy"] * (players - 2) + ["human"] * 2)
        assert len(set(column(new, "colour"))) == players
    assert refusal(server.table_from(record).ui("POST", "/rematch", 0, game=name, players=2)) == (422, "bad_option")


def test_the_lobby_lists_only_what_it_is_asked_for_with_waiting_games_first(server, any_game):
    waiting, other, gone = [server.table(any_game, ["human"] * 2) for _ in range(3)]
    assert refusal(gone.ui("DELETE", "", 0)) == (401, "host_only")
    ok(gone.ui("DELETE", "", "host"))
    asked = [
        {"id": other.id, "token": other.tokens[1 - other.now()["to_move"]]},
        {"id": gone.id, "token": gone.tokens[0]},
        {"id": waiting.id, "token": waiting.tokens[waiting.now()["to_move"]]},
    ]
    lines = ok(server.http.post("/ui/summaries", json={"tables": asked}))["tables"]
    assert [(line["id"], line["your_turn"]) for line in lines] == [(waiting.id, True), (other.id, False)]
    assert [game["name"] for game in ok(server.http.get("/ui/games"))["games"]] == plaza.game_names()
