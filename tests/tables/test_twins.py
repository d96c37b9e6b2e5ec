"""The twin test over all of a seat's traffic: two tables that differ only in what it cannot know."""

import json
import re

import plaza
from plaza.tables import play
from plaza.tables.operations import OPERATIONS, Call
from tests.support.play import played, short_game
from tests.support.tables import PATIENCE, ok, planted
from tests.support.twins import twin_pairs

LOOKING = ("table.record", "table.components", "table.hint", "table.away", "table.rematch", "replay.outline")


def traffic(table, seat, next_move):
    """Every byte that the viewer can get from this table, through a move if there is one, less the table's own id."""
    game = plaza.load(table.now()["game"], players=len(table.tokens))
    tries = [*game.notation.names[:: len(game.notation.names) // 12], "nonsense"]
    with table.live(seat) as socket:
        messages = [socket.recv(PATIENCE)]
        now = json.loads(messages[0])
        responses = [table.call("table.read", seat, since=since) for since in (0, 7)]
        responses += [table.call(operation, seat) for operation in LOOKING]
        for move in tries:
            responses.append(table.call("table.why", seat, move=move))
            if move not in now["legal_moves"]:
                responses.append(table.call("table.move", seat, version=now["version"], move=move))
        responses.append(table.call("table.undo", seat, version=now["version"], moves=1))
        if next_move:
            mover = now["to_move"]
            made = [table.call("table.move", mover, version=now["version"], move=next_move)]
            messages.append(socket.recv(PATIENCE))
            if ok(made[0])["undo"]:
                made.append(table.call("table.undo", mover, version=made[0].json()["version"], moves=1))
                messages.append(socket.recv(PATIENCE))
            responses += [*(made if mover == seat else []), table.call("table.read", seat)]
        responses.append(table.server.call("tables.summaries", tables=[{"id": table.id, "token": table.token(seat)}]))
    messages += [re.sub(r'"updated":[\d.]+', "", f"{response.status_code} {response.text}") for response in responses]
    return [message.replace(table.id, "ID") for message in messages]


def common_move(record, twin):
    """One that is legal in both, and that chance does not follow, as a table's chance cannot be made to agree."""
    tables = [planted(each)[0] for each in (record, twin)]
    seat = tables[0].header.to_move
    for move in sorted(set.intersection(*(set(table.state.legal_moves()) for table in tables))):
        afters = [play.make_move(table, seat, move) for table in tables]
        if all(after.events[-1].seat == seat and not after.header.over for after in afters):
            return move
    return None


def test_twins_give_a_seat_the_same_traffic(host, name):
    moves = []
    for seat, record, twin in twin_pairs(played(short_game(name, 3), seed=5), 6):
        moves.append(common_move(record, twin))
        one, other = (
            traffic(host.table_from(each, hints=True, turn_seconds=60), seat, moves[-1]) for each in (record, twin)
        )
        assert one == other
    assert any(moves)


def test_the_traffic_does_differ_for_a_seat_that_knows_the_secret(host):
    told_apart = [
        traffic(host.table_from(record), seat, None) != traffic(host.table_from(twin), seat, None)
        for name in plaza.game_names()
        for _, record, twin in twin_pairs(played(short_game(name, 2), seed=5), 1)
        for seat in range(2)
        if record.replay().view(seat) != twin.replay().view(seat)
    ]
    assert told_apart and all(told_apart)


def test_all_the_others_together_cannot_get_at_an_absent_players_hand(host, name):
    """Each of them, the host and a stranger try every operation on that seat, with and without a stand-in in it."""
    table = host.table(name, ["human"] * 3, settings={"hints": True})
    absent = table.now()["to_move"]
    aims = {"seat": absent, "kind": "human", "name": "Me", "bot": "easy", "upto": table.now()["log_length"]}
    allowed = set()
    for _ in range(2):
        for who in {0, 1, 2, "host", None} - {absent}:
            for operation, found in OPERATIONS.items():
                if found.call is not Call and not found.goes_on and operation != "seat.resign":
                    arguments = {key: aims[key] for key in aims if key in found.arguments.model_fields}
                    allowed |= {operation} if table.call(operation, who, **arguments).is_success else set()
            assert table.now(who)["seat"] == (who if who in table.tokens else None)
        host.clock.now += 1000
    harmless = {"table.read", "table.components", "table.link", "table.away", "seat.link", "seat.come_back"}
    assert allowed == harmless | {"seat.hand_over"}
    assert ok(table.call("seat.come_back", absent))["seat"] == absent
