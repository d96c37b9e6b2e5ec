"""What whoever runs a server has: invitations, a health route, recovery, backups, expiry and a ceiling."""

import asyncio
import re
import time
from types import SimpleNamespace

import pytest

import plaza
from plaza.server.people.desk import Desk
from plaza.server.runtime import gauge
from plaza.tables.errors import Refusal
from tests.server.test_admin import admin
from tests.support.people import Browser, club_of
from tests.support.play import played, short_game
from tests.support.server import Server, Table, bearer, until
from tests.support.tables import ok, planted, refusal


def test_invite_only_keeps_strangers_from_making_anything_and_lets_guests_play(tmp_path, any_game):
    wanted = {"game": any_game, "seats": ["human", "easy"]}
    with Server(tmp_path, "--invite-only") as server:
        invitation = until(lambda: re.search(r"#invitation=(\S+)", server.output))[1]
        ann, ben = Browser(server, "Ann"), Browser(server, "Ben")
        for response in (ann.call("table.make", **wanted), server.http.post("/api/tables", json=wanted)):
            assert refusal(response) == (403, "not_invited")
        assert all(
            refusal(ann.call(deed, **more)) == (403, "not_invited")
            for deed, more in [("replay.open", {"content": "{}"}), ("club.make", {"name": "Mine"})]
        )
        ann("me.invited", secret=invitation)
        table = Table(server, *ann("table.make", **wanted).values(), {})
        table.sit(0), table.play(3)
        club_of(ann, ben)
        ben("table.make", **wanted)
        ok(server.http.post("/api/tables", json=wanted, headers=bearer(invitation)))
        fresh = admin(server.data, "invite", "--only").strip().partition("=")[2]
        statuses = [server.http.post("/api/tables", json=wanted, headers=bearer(each)) for each in (invitation, fresh)]
        assert [each.status_code for each in statuses] == [403, 201]


def test_someone_who_lost_their_key_gets_a_way_back(server, table):
    old, new = Browser(server, "Lost one"), Browser(server)
    old.hold(table, 2)
    person = re.search(r"(\w+)  \S+  Lost one: 1 table", admin(server.data, "people"))[1]
    new(
        "me.sign_in",
        secret=admin(server.data, "recover", person, "--sign-out").strip().partition("=")[2],
        borrowed=False,
    )
    assert table.now(*new.tables()[table.id]["seats"])["seat"] == 2
    assert refusal(old.call("me.about")) == (401, "signed_out")


def test_a_backup_is_a_data_folder_and_replaces_nothing(server, table, tmp_path):
    opened = ok(server.call("replay.open", content=played(short_game("plague", 2), seed=1).as_json()))["id"]
    admin(server.data, "backup", tmp_path / "data")
    with pytest.raises(plaza.PlazaError, match="exists already"):
        admin(server.data, "backup", tmp_path / "data")
    with Server(tmp_path) as restored:
        assert Table(restored, table.id, table.host_token, table.tokens).get(1) == table.get(1)
        assert ok(restored.call("replay.outline", id=opened)) and ok(restored.http.get("/health")) == {"status": "ok"}


def test_only_abandoned_tables_expire_and_only_when_asked(tmp_path, any_game):
    server, game, long_ago = Server(tmp_path), short_game(any_game, 2), time.time() - 31 * 86400
    old, finished, fresh = (planted(each)[0] for each in (plaza.Record(game), played(game, 1), plaza.Record(game)))
    for table in (old.with_header(updated=long_ago), finished.with_header(updated=long_ago), fresh):
        server.plant(table)
    with server:
        assert ok(server.call("table.read", id=old.header.id))
        server.arguments += ["--expire", 30]
        server.restart()
        until(lambda: old.header.id not in admin(server.data))
        assert all(table.header.id in admin(server.data) for table in (finished, fresh))


def test_a_turns_clock_stops_while_the_server_is_down(tmp_path, any_game):
    with Server(tmp_path) as server:
        table = server.table(any_game, ["human"] * 2, settings={"turn_seconds": 60})
        time.sleep(1)
        began = time.monotonic()
        server.process.terminate(), server.process.wait()
        time.sleep(2)
        server.start()
        used = 60 - ok(table.call("table.away"))["turn_seconds_left"]
        assert 1 <= used <= 1 + time.monotonic() - began - 1.9


@pytest.mark.parametrize(
    ("share", "lag", "moves", "is_full"),
    [(0.9, 0, 500, True), (0.5, 0.2, 500, True), (0.6, 0, 500, False), (1, 0.2, 10, False)],
)
def test_new_tables_are_turned_away_near_the_ceiling(monkeypatch, share, lag, moves, is_full):
    desk, now = SimpleNamespace(gauge=gauge.Gauge()), [0.0]
    monkeypatch.setattr(gauge, "time", SimpleNamespace(monotonic=lambda: now[0], process_time=lambda: now[0] * share))
    room = SimpleNamespace(watchers=[1], table=SimpleNamespace(header=SimpleNamespace(version=1)))
    for _ in range(gauge.READINGS):
        now[0] += gauge.SECONDS_BETWEEN + lag
        for _ in range(moves // 4):
            desk.gauge.count(room, SimpleNamespace(bot_to_move=None, version=0))
        asyncio.run(desk.gauge.read())
    assert desk.gauge.is_full == is_full
    Desk.check_room_for(desk, "table.move")
    if is_full:
        with pytest.raises(Refusal, match="as busy as it can be"):
            Desk.check_room_for(desk, "table.make")
