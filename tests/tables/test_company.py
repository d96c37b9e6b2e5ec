"""People at a table: the waiting room, links, stand-ins, chat, rematches and the lobby."""

from urllib.parse import urlsplit

import pytest
import segno

import plaza
from plaza.games import game_class
from plaza.tables import limits, play, seating
from tests.support.play import TABLES, played, short_game
from tests.support.tables import heard, ok, planted, refusal


def column(reply, key):
    return [seat[key] for seat in reply["seats"]]


def test_the_host_frees_a_seat_or_fills_it_until_play_starts(host, any_game):
    table = host.table(any_game, ["human"] * 3, sit=False)
    table.sit(0), table.sit(1)
    assert refusal(table.call("seat.reset", 0, seat=1, kind="human")) == (401, "host_only")
    assert refusal(table.call("seat.reset", 0, seat=0, kind="easy")) == (401, "host_only")
    assert refusal(table.call("seat.reset", "host", seat=1, kind="os:system")) == (422, "bad_option")
    with table.live(1) as socket:
        heard(socket)
        assert column(ok(table.call("seat.reset", "host", seat=1, kind="human")), "taken") == [True, False, False]
        assert heard(socket)["code"] == "bad_token"
    assert column(ok(table.call("seat.reset", 0, seat=0, kind="human")), "taken") == [False] * 3
    table.sit(0), table.sit(1)
    assert ok(table.call("seat.reset", "host", seat=2, kind="easy"))["started"]
    assert refusal(table.call("seat.reset", "host", seat=1, kind="human")) == (409, "already_started")


def test_names_stay_text_and_are_told_apart(host, any_game):
    table = host.table(any_game, ["human"] * 4, sit=False)
    for bad in ("", "  ", "x" * (limits.NAME_LENGTH + 1), "two\nlines", "\u202eback", "nul\0", 5):
        assert refusal(table.call("seat.take", seat=0, name=bad)) == (422, "invalid_request")
    for seat, name in enumerate(["<b>Zoë'); --🂡", " Ann ", "Ann", "You"]):
        table.sit(seat, name)
    assert column(table.now(), "name") == ["<b>Zoë'); --🂡", "Ann 1", "Ann 2", "Player 4"]


@pytest.mark.parametrize("blank", ["\u200b", "\u2060 \u200d", "\u3164", "\u2800", "\ufe0f", "\u00ad", "\u0301"])
def test_text_that_shows_nothing_is_refused(host, table, any_game, blank):
    body = {"game": any_game, "seats": ["human"] * 2, "edition_name": blank}
    for response in (
        table.call("seat.take", seat=0, name=blank),
        table.call("table.chat", 0, text=blank),
        host.call("table.make", **body),
    ):
        assert refusal(response) == (422, "invalid_request") and "can be seen" in response.text


def test_invisible_characters_disguise_no_name_and_joiners_are_kept(host, any_game):
    table, family = host.table(any_game, ["human"] * 4, sit=False), "👩\u200d👧"
    for seat, name in enumerate(["Ann", "A\u200bnn", "You\u2060", family]):
        table.sit(seat, name)
    assert column(table.now(), "name") == ["Ann 1", "A\u200bnn 2", "Player 3", family]


def test_colours_are_chosen_and_never_shared(host, any_game):
    table = host.table(any_game, ["human", "human", "easy"])
    mine, theirs, bots = column(table.now(), "colour")
    assert refusal(table.call("seat.colour", 0, colour=theirs)) == (409, "colour_taken")
    assert column(ok(table.call("seat.colour", 0, colour=bots)), "colour") == [bots, theirs, mine]


def test_a_private_link_keeps_its_token_in_the_fragment(table):
    public, private = ok(table.call("table.link")), ok(table.call("seat.link", 1))
    assert (public["link"], public["shared"]) == (f"https://plaza.example/t/{table.id}", True)
    assert urlsplit(private["link"]) == urlsplit(public["link"])._replace(fragment=f"seat={table.tokens[1]}")
    assert private["qr"] == segno.make_qr(private["link"]).svg_data_uri(scale=6, light="#fff")
    assert refusal(table.call("seat.link", "host")) == (401, "seat_needed")


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(host, name):
    table = host.table(name, ["human", "human"], settings={"hints": True})
    seat = table.now()["to_move"]
    handed = ok(table.call("seat.hand_over", seat, seat=seat))
    assert (handed["seats"][seat]["stand_in"], handed["legal_moves"], handed["log"][0]["kind"]) == ("hard", [], "seat")
    host.until(lambda: table.now()["version"] > handed["version"])
    back = ok(table.call("seat.come_back", seat))
    assert column(back, "stand_in") == [None, None] and "back" in back["log"][0]["text"]


def test_where_hints_are_off_a_stand_in_stays_for_its_next_few_turns(host, name):
    table = host.table(name, ["human", "human"])
    seat = table.now()["to_move"]
    handed = ok(table.call("seat.hand_over", seat, seat=seat))
    assert handed["stand_in_turns"] == handed["seats"][seat]["turns_until_back"] == 3
    assert refusal(table.call("seat.come_back", seat)) == (409, "too_soon")
    token = table.tokens.pop(seat)
    while table.wait()["seats"][seat]["turns_until_back"]:
        table.play(1)
    assert column(ok(table.call("seat.come_back", token)), "stand_in") == [None, None]


def test_a_stand_ins_turns_are_the_games_own_and_not_single_moves(name):
    table = planted(plaza.Record(plaza.load(name, players=2)))[0]
    table, turns, easy = seating.hand_over(table, 0, 0, None), set(), plaza.bot("easy", seed=0)
    while table.seat(0).turns_until_back:
        seat = table.header.to_move
        turns |= {table.state.turn_number()} if seat == 0 else set()
        table = play.make_move(table, seat, easy.choose(table.state.view(seat)))
    assert len(turns) == 3


def test_others_hand_over_only_a_seat_that_has_been_on_turn_and_away(host, any_game):
    table = host.table(any_game, ["human"] * 3, settings={"away_seconds": 2})
    now = table.now()
    slow, other, third = [(now["to_move"] + step) % 3 for step in range(3)]
    assert now["settings"]["away_seconds"] == 2

    def seconds_left():
        return ok(table.call("table.away"))["seconds_left"]

    with table.live(slow):
        host.advance(10)
        assert seconds_left() is None
        assert refusal(table.call("seat.hand_over", other, seat=slow)) == (403, "not_away")
    host.advance(1.5)
    assert seconds_left() == 0.5
    assert refusal(table.call("seat.hand_over", other, seat=slow)) == (403, "not_away")
    table.now(slow)  # a program that only polls is present too
    host.advance(1.5)
    assert seconds_left() == 0.5
    host.advance(0.5)
    assert refusal(table.call("seat.hand_over", other, seat=third)) == (403, "not_away")
    assert refusal(table.call("seat.hand_over", "host", seat=slow)) == (401, "seat_needed")
    assert "was away" in ok(table.call("seat.hand_over", other, seat=slow))["log"][0]["text"]
    ok(table.call("seat.come_back", slow))
    assert seconds_left() == 2


def test_an_idle_table_leaves_memory_and_keeps_its_away_clock(host, table):
    host.advance(10)
    before = table.get(table.now()["to_move"])
    host.advance(200)
    assert not host.hall.rooms
    assert ok(table.call("table.away"))["seconds_left"] == before["settings"]["away_seconds"] - 200
    assert table.get(before["seat"]) == before


def test_chat_is_logged_limited_and_no_move(table):
    before = table.now()
    said = ok(table.call("table.chat", 1, text="<i>Good luck</i>"))
    assert said["version"] == before["version"]
    assert table.get(0)["log"][-1] == {**said["log"][0], "text": "Ben: <i>Good luck</i>"}
    assert refusal(table.call("table.chat", None, text="Play the 4")) == (401, "seat_needed")
    assert refusal(table.call("table.chat", 1, text="x" * (limits.CHAT_LENGTH + 1)))[0] == 422
    statuses = {table.call("table.chat", 2, text="Hi").status_code for _ in range(2 * limits.REMARKS_A_MINUTE + 1)}
    assert statuses == {200, 429}
    table.server.advance(60)
    ok(table.call("table.chat", 2, text="Hi"))


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_chat_starts_off_between_partners_and_hints_among_people(host, name, players):
    table = host.table(name, ["human"] * players)
    now = table.now()
    partners = any(len(team) > 1 for team in now["teams"])
    assert (now["settings"]["chat"], now["settings"]["hints"]) == (not partners, False)
    assert table.call("table.chat", 0, text="Hello").status_code == (403 if partners else 200)
    chosen = host.table(name, ["human"] * players, settings={"chat": True, "hints": True}).now()["settings"]
    assert chosen["chat"] and chosen["hints"]


def test_a_rematch_keeps_the_people_and_moves_them_on(host, name):
    assert refusal(host.table(name, ["human"] * 2).call("table.rematch", 0)) == (409, "not_over")
    table = host.table_from(played(short_game(name, 3), seed=1), ["human", "human", "easy"])
    old = table.now()
    first, second = ok(table.call("table.rematch", 1)), ok(table.call("table.rematch", 0))
    assert first["id"] == second["id"] == table.now()["rematch"] and "host_token" not in second
    table.id = first["id"]
    new = table.now(first["token"])
    assert (new["seat"], table.now(second["token"])["seat"]) == (2, 1)
    assert (column(new, "name"), new["options"], new["over"]) == (["Easy bot", "Ann", "Ben"], old["options"], False)
    ok(table.call("table.delete", first["host_token"]))


def test_a_table_may_wait_for_its_host_who_cannot_put_a_bot_on_a_guest(host, any_game):
    table = host.table(any_game, ["human"] * 2, sit=False, waits_for_host=True)
    table.sit(0)
    assert refusal(table.call("table.start", "host")) == (409, "seat_free")
    table.sit(1)
    assert refusal(table.call("seat.reset", "host", seat=1, kind="easy")) == (409, "seat_taken")
    assert refusal(table.call("table.start", 1)) == (401, "host_only")
    waiting = ok(table.call("seat.rename", 1, name="Benny"))
    assert (waiting["started"], waiting["version"], column(waiting, "name")) == (False, 0, ["Ann", "Benny"])
    assert ok(table.call("table.start", "host"))["to_move"] is not None
    assert refusal(table.call("table.start", "host")) == (409, "already_started")
    assert refusal(table.call("seat.rename", 1, name="Ann")) == (409, "already_started")


def test_a_final_move_goes_back_only_if_every_other_person_allows_it(host):
    table = host.table("plague", ["human"] * 3)
    before = table.now(0)
    assert refusal(table.call("table.ask_back", 0)) == (409, "cannot_undo")  # only the deal lies behind
    assert not before["may_ask_back"] and table.move(0)["may_ask_back"]
    table.move(1)
    assert ok(table.call("table.ask_back", 0))["asked_back"] == {"seat": 0, "awaited": [1, 2]}
    assert refusal(table.call("table.answer_back", 0, allows=True)) == (409, "not_asked")
    ok(table.call("table.answer_back", 1, allows=True))
    assert ok(table.call("table.answer_back", 2, allows=False))["asked_back"] is None
    assert ok(table.call("table.ask_back", 0))["asked_back"]["awaited"] == [1, 2]
    assert ok(table.call("table.answer_back", 2, allows=True))["to_move"] == 2
    assert ok(table.call("table.answer_back", 1, allows=True))["log"][-1]["moves"] == 2
    after = table.now(0)
    assert (after["view"], after["legal_moves"]) == (before["view"], before["legal_moves"])
    assert table.move(0)["asked_back"] is None


def test_a_request_lapses_when_its_asker_moves_again_and_bots_allow_nothing(host):
    table = host.table("plague", ["human"] * 2)
    table.move(0)
    ok(table.call("table.ask_back", 0))
    while table.now()["to_move"] == 1:
        assert table.move(1)["asked_back"]
    assert table.move(0)["asked_back"] is None
    assert refusal(table.call("table.answer_back", 1, allows=True)) == (409, "not_asked")
    alone = host.table("plague", ["human", "easy"])
    alone.move(0)
    assert refusal(alone.call("table.ask_back", 0)) == (409, "cannot_undo")


def test_a_rematch_keeps_partners_and_does_not_deal_in_those_who_left(host):
    whole = played(short_game("plato3000", 4), seed=1)
    table = host.table_from(plaza.Record(whole.game, whole.moves[:-1]))
    leaver = (table.now()["to_move"] + 1) % 4
    ok(table.call("seat.hand_over", leaver, seat=leaver))
    table.move(table.now()["to_move"], whole.moves[-1])
    names = column(table.now(), "name")
    made = ok(table.call("table.rematch", 0, waits_for_host=True))
    assert refusal(table.call("table.rematch", 1, game="plague")) == (409, "other_game")
    table.id = made["id"]
    now = [seat["name"] if seat["taken"] else None for seat in table.now()["seats"]]
    assert now == [None if old == leaver else names[old] for old in (3, 2, 0, 1)]


def test_a_rematch_can_change_the_game(host, any_game, name):
    record = played(short_game(any_game, 3), seed=1)
    for players in game_class(name).player_counts:
        table = host.table_from(record, ["human", "easy", "human"])
        table.id = ok(table.call("table.rematch", 0, game=name, players=players))["id"]
        new = table.now(0)
        assert (new["game"], sorted(column(new, "kind"))) == (name, ["easy"] * (players - 2) + ["human"] * 2)
        assert len(set(column(new, "colour"))) == players
    assert refusal(host.table_from(record).call("table.rematch", 0, game=name, players=2)) == (422, "bad_option")


def test_the_lobby_lists_only_what_it_is_asked_for_with_waiting_games_first(host, any_game):
    waiting, other, gone = [host.table(any_game, ["human"] * 2) for _ in range(3)]
    assert refusal(gone.call("table.delete", 0)) == (401, "host_only")
    ok(gone.call("table.delete", "host"))
    asked = [
        {"id": other.id, "token": other.tokens[1 - other.now()["to_move"]]},
        {"id": gone.id, "token": gone.tokens[0]},
        {"id": waiting.id, "token": waiting.tokens[waiting.now()["to_move"]]},
    ]
    lines = ok(host.call("tables.summaries", tables=asked))["tables"]
    assert [(line["id"], line["your_turn"]) for line in lines] == [(waiting.id, True), (other.id, False)]
    assert [game["name"] for game in ok(host.call("games.list"))["games"]] == plaza.game_names()
