"""One person on every device, and their data."""

import io
import json
import zipfile

import pytest

import plaza
from tests.server.test_admin import admin
from tests.support.people import Browser, club_of, club_table
from tests.support.play import played, short_game
from tests.support.server import Server
from tests.support.tables import heard, ok, refusal


def stored_bytes(server):
    return b"".join(path.read_bytes() for path in server.data.rglob("*") if path.is_file())


def test_a_link_brings_seats_hosts_powers_and_editions_once(server, table, any_game):
    phone, edition = Browser(server, "Ann"), plaza.load(any_game).edition.as_dict()
    phone.hold(table, 1, "host")
    phone("me.keep_edition", game=any_game, name="My box", tables=edition)
    link, laptop = phone.link(), Browser(server)
    laptop("me.sign_in", secret=link, borrowed=False)
    assert refusal(Browser(server).call("me.sign_in", secret=link, borrowed=False)) == (401, "bad_secret")
    found = laptop("me.exchange", tables={})
    (seat,), host = found["tables"][table.id].values()
    assert [(each["name"], each["tables"]) for each in found["editions"]] == [("My box", edition)]
    assert ok(table.api("GET", "", seat))["view"] == table.now(1)["view"]
    assert not any(secret.encode() in stored_bytes(server) for secret in (link, seat, *laptop.http.cookies.values()))
    ok(table.call("table.delete", host))
    assert phone.tables() == {}


def test_the_cookie_is_out_of_scripts_reach_and_lasts(server):
    cookie = Browser(server).call("me.begin").headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=strict", f"Max-Age={400 * 86400}"))


def test_recovery_words_may_be_typed_loosely_and_new_ones_replace_them(server):
    ann, other = Browser(server, "Ann"), Browser(server)
    words = ann("me.words")["words"]
    typed = "\n".join(f"{number}. {word[:4].upper()}" for number, word in enumerate(words, 1))
    assert other("me.whose", secret=typed)["name"] == "Ann"
    assert " ".join(words).encode() not in stored_bytes(server)
    for wrong, reason in ((words[1:], "that is 7"), (["qqq", *words[1:]], "Word 1")):
        assert reason in other.call("me.whose", secret=" ".join(wrong)).json()["detail"]
    ann("me.words")
    assert refusal(other.call("me.whose", secret=typed)) == (401, "bad_secret")


def test_a_revoked_device_loses_its_seats_even_on_an_open_socket(server, table):
    ann = Browser(server, "Ann")
    mover = table.now()["to_move"]
    (own,) = ann.hold(table, mover)["seats"]
    lost = ann.another()
    (lent,) = lost.tables()[table.id]["seats"]
    with table.live(lent) as socket:
        assert heard(socket)["seat"] == mover
        ann("me.sign_out", device=next(each["id"] for each in ann("me.about")["devices"] if not each["this"]))
        table.move(own)
        assert heard(socket)["code"] == "bad_token"
    assert refusal(table.call("table.read", lent)) == (401, "bad_token")
    assert lost("me.exchange", tables={}) == {"person": None, "was_signed_out": True}
    assert table.now(mover)["seat"] == mover  # the seat's first token


def test_a_borrowed_browser_mixes_nothing_and_goes_back_to_its_owner(server, table):
    ann, ben = Browser(server, "Ann"), Browser(server, "Ben")
    ann.hold(table, 0)
    bens = ben.hold(table, 1)["seats"]
    ben("me.sign_in", secret=ann.link(), borrowed=True)
    (lent,) = ben("me.exchange", tables={table.id: bens})["tables"][table.id]["seats"]
    assert table.now(lent)["seat"] == 0
    assert all(refusal(ben.call(deed)) == (403, "borrowed") for deed in ("me.words", "me.link", "me.delete"))
    ben("me.sign_out", device=next(each["id"] for each in ben("me.about")["devices"] if each["this"]))
    assert ben("me.exchange", tables={table.id: [lent]}, borrowed=True)["tables"][table.id]["seats"] == bens
    assert refusal(table.call("table.read", lent)) == (401, "bad_token")


def test_signing_in_on_your_own_device_brings_its_games_along(server, any_game):
    browsers, tables = [Browser(server, "Ann") for _ in "12"], [server.table(any_game, ["human"] * 2) for _ in "12"]
    for browser, table in zip(browsers, tables, strict=True):
        browser.hold(table, 0)
    browsers[1]("me.sign_in", secret=browsers[0].link(), borrowed=False)
    assert all(set(browser.tables()) == {table.id for table in tables} for browser in browsers)


def test_a_table_taken_off_the_list_goes_from_every_device(server, table):
    phone = Browser(server, "Ann")
    phone.hold(table, 0)
    laptop = phone.another()
    lent = laptop.tables()[table.id]["seats"]
    phone("me.forget_table", id=table.id)
    assert laptop("me.exchange", tables={table.id: lent})["tables"] == {table.id: None}
    assert laptop.hold(table, 0)["seats"] == lent


@pytest.mark.parametrize("by", ["themselves", "admin", "admin, with the server stopped"])
def test_a_person_exports_and_deletes_all_that_is_theirs(tmp_path, any_game, by):
    with Server(tmp_path) as server:
        zed, ben, record = Browser(server, "Zebedee"), Browser(server, "Ben"), played(short_game(any_game, 2), seed=1)
        shared = club_table(club_of(zed, ben), any_game, zed, ben)
        alone = server.table_from(record, ["human", "easy"])
        zed.hold(shared, 0), zed.hold(alone, 0, "host")
        ok(shared.call("table.chat", 0, text="My secret recipe"))
        zed("me.keep_edition", game=any_game, name="Attic find", tables=record.game.edition.as_dict())
        opened = zed("replay.open", content=record.as_json())["id"]
        for table in (shared, alone):
            record.save(server.data / f"bot-fault-{table.id}-1.json")

        with zipfile.ZipFile(io.BytesIO(zed.call("me.export").content)) as export:
            files = {name.partition("/")[0]: export.read(name) for name in export.namelist()}
            assert len(export.namelist()) == len(
                files
            )  # so the fault of the game in play, with its hands, is not there
        assert set(files) == {"you.json", "games", "unfinished", "chat", "faults", "records", "editions"}
        assert plaza.Record.from_json(files["games"]).moves == record.moves
        assert json.loads(files["unfinished"])["views"] == [shared.now(0)["view"]]

        person = zed("me.exchange", tables={})["person"]["id"]
        if by == "themselves":
            zed("me.delete")
        elif by == "admin":
            admin(server.data, "remove", person, "--yes")
        else:
            server.kill(), admin(server.data, "remove", person, "--yes"), server.start()
        assert not any(words in stored_bytes(server) for words in (b"Zebedee", b"secret recipe", b"Attic find"))
        assert not list(server.data.rglob("*.json"))
        assert refusal(alone.call("table.read")) == (404, "no_such_table")
        assert refusal(shared.call("table.read", 0)) == (401, "bad_token")
        assert shared.get(1)["seats"][0]["forfeit"] == "resigned" and "Zebedee" not in json.dumps(shared.get(1))
        assert by == "admin" or refusal(ben.call("replay.outline", id=opened)) == (404, "no_such_record")


def test_deleting_yourself_leaves_a_friends_seat_whose_link_you_once_opened(server, any_game):
    table, ann, ben = server.table(any_game, ["human", "easy"]), Browser(server, "Ann"), Browser(server, "Ben")
    (link,) = ann.hold(table, 0)["seats"]
    ben.hold(table, link)
    ben("me.delete")
    assert table.now(link)["seats"][0]["name"] == "Ann"
