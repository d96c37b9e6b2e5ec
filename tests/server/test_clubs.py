"""Clubs: their tables, history, shelf and ratings."""

import random
import statistics

import pytest

import plaza
from plaza.games import game_class
from plaza.server.people.ratings import START, ratings_of
from tests.support.people import Browser, club_of, club_table
from tests.support.server import until
from tests.support.tables import ok, planted, refusal

SHORT = {"rounds_to_win": 1}


@pytest.fixture
def pair(server):
    ann, ben = Browser(server, "Ann"), Browser(server, "Ben")
    return club_of(ann, ben), ann, ben


def ratings(browser, club):
    page = browser("club.read", club=club)
    found = page["ratings"].get("plague", {})
    return {member["name"]: found[member["id"]]["mean"] for member in page["members"] if member["id"] in found}


def test_only_members_see_a_club_and_a_removed_one_cannot_come_back(server, pair):
    club, ann, ben = pair
    invitation, cy = ben("club.link", club=club)["link"].partition("#join=")[2], Browser(server, "Cy")
    for deed, more in (
        ("club.read", {}),
        ("club.link", {}),
        ("table.make", {"game": "plague", "seats": ["human"] * 2}),
    ):
        assert refusal(cy.call(deed, club=club, **more)) == (403, "not_a_member")
    keeper, member = (each["id"] for each in ann("club.read", club=club)["members"])
    assert refusal(ben.call("club.leave", club=club, member=keeper)) == (403, "keeper_only")
    ann("club.leave", club=club, member=member)
    assert refusal(ben.call("club.join", invitation=invitation)) == (404, "no_such_club")


def test_a_game_joins_the_history_with_its_replay_and_moves_the_ratings(pair):
    club, ann, ben = pair
    table = club_table(club, "plague", ann, ben, options=SHORT)
    assert [line["id"] for line in ben("club.read", club=club)["tables"]] == [table.id]
    assert refusal(table.call("table.delete", "host")) == (409, "club_table")
    assert refusal(table.call("seat.hand_over", 0, seat=0)) == (409, "rated")
    table.play()
    (line,), winners = ben("club.read", club=club)["history"], table.now()["view"]["winners"]
    assert line["rated"] and ben("replay.outline", id=line["id"])["stops"]
    won = [rating >= START for rating in ratings(ben, club).values()]
    assert won == [seat in winners for seat in (0, 1)]


def test_resigning_is_a_loss_whatever_the_bot_does_and_follows_a_merged_person(server, pair):
    club, ann, ben = pair
    for _ in range(3):
        table = club_table(club, "plague", ann, ben, options=SHORT)
        ok(table.call("seat.resign", 0))
        del table.tokens[0]
        table.play()
    before = ratings(ben, club)
    assert before["Ann"] < START - 150 and before["Ben"] > START + 150
    ann("me.sign_in", secret=Browser(server, "Annie").link(), borrowed=False)
    assert ratings(ann, club) == {"Annie": before["Ann"], "Ben": before["Ben"]}


def test_hints_editions_guests_two_seats_and_take_backs_are_unrated(server, pair):
    club, ann, ben = pair
    edition = plaza.load("plague").edition.as_dict()
    edition["cards"][1]["vp"] += 1
    tables = [
        club_table(club, "plague", ann, ben, settings={"hints": True}),
        club_table(club, "plague", ann, ben, edition=edition),
        club_table(club, "plague", ann, Browser(server, "A guest")),
        club_table(club, "plague", ann, ann),
        club_table(club, "plague", ann, bots=["ismcts"]),
        asked := club_table(club, "plague", ann, ben),
    ]
    mover = asked.now()["to_move"]
    assert asked.move(mover)["undo"] == 0 and asked.now()["rated"]
    ok(asked.call("table.ask_back", mover))
    ok(asked.call("table.answer_back", 1 - mover, allows=True))
    assert not any(table.now()["rated"] for table in tables)


def test_members_share_editions_and_games_played_with_the_box(pair):
    club, ann, ben = pair
    ann("me.keep_edition", game="plague", name="My box", tables=plaza.load("plague").edition.as_dict(), club=club)
    ben("me.forget_edition", game="plague", name="My box", club=club)
    (edition,) = ben("me.exchange", tables={})["editions"]
    assert (edition["name"], edition["club"]) == ("My box", "Thursdays")
    assert refusal(ann.call("me.keep_edition", game="plague", name="Bad", tables={"cards": []}))[1] == "bad_edition"
    pad = {"club": club, "pad": "one", "game": "plato3000", "names": ["Ann", "Gran"]}
    assert ann.call("club.add_pad", **pad, rounds=[[{"score": 10}, {"score": 5}]]).status_code == 422
    for _ in range(2):
        ann("club.add_pad", **pad, rounds=[[{"score": 10}, {"score": 105}]])
    (line,) = ben("club.read", club=club)["history"]
    assert (line["winners"], line["totals"], line["by"]) == ([1], [10, 105], "Ann")


@pytest.mark.parametrize(("game", "players"), [("plague", 4), ("plato3000", 2), ("plethora", 3)])
def test_someone_who_wins_as_a_level_does_gets_that_levels_rating(game, players):
    rng, medium = random.Random(1), game_class(game).ratings()["medium"]
    table = planted(plaza.Record(plaza.load(game, players=players)), ["human"] + ["easy"] * (players - 1), hints=False)[
        0
    ]
    table = table.with_seat(0, member="ann").with_header(to_move=None)
    table = table.with_header(setup=type(table.header.setup)(**{**vars(table.header.setup), "club": "club"}))
    strengths = [10 ** ((medium - 1000) / 400)] + [1] * (players - 1)

    def season():
        winners = rng.choices(range(players), strengths, k=200)
        return ratings_of([table.with_header(winners=(each,)).header for each in winners], {})[game]["ann"].mean

    assert statistics.mean(season() for _ in range(12)) == pytest.approx(medium, abs=35)


def test_being_handed_over_for_absence_is_a_rated_loss(pair):
    club, ann, ben = pair
    table = club_table(club, "plague", ann, ben, settings={"away_seconds": 1})
    absent = table.now()["to_move"]
    until(lambda: table.call("seat.hand_over", 1 - absent, seat=absent).is_success)
    assert table.now()["seats"][absent]["forfeit"] == "time"
