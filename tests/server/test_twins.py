"""The twin test over all of a seat's traffic: two tables that differ only in what it cannot know."""

import json

import plaza
from plaza.server import play
from tests.support.play import played, short_game
from tests.support.server import PATIENCE, ok, planted
from tests.support.twins import twin_pairs


def traffic(table, seat, next_move):
    """Every byte that the viewer can get from this table, through a move if there is one, less the table's own id."""
    game = plaza.load(table.now()["game"], players=len(table.tokens))
    tries = [*game.notation.names[:: len(game.notation.names) // 12], "nonsense"]
    with table.live(seat) as socket:
        messages = [socket.recv(PATIENCE)]
        now = json.loads(messages[0])
        responses = [table.api("GET", path, seat) for path in ("", "?since=7", "/record")]
        responses.append(table.ui("GET", "/components", seat))
        responses.append(table.ui("POST", "/hint", seat))
        responses.append(table.server.http.get(f"/ui/replays/{table.id}"))
        for move in tries:
            responses.append(table.ui("POST", "/why", seat, move=move))
            if move not in now["legal_moves"]:
                responses.append(table.api("POST", "/moves", seat, version=now["version"], move=move))
        responses.append(table.ui("POST", "/undo", seat, version=now["version"], moves=1))
        if next_move:
            mover = now["to_move"]
            made = [table.api("POST", "/moves", mover, version=now["version"], move=next_move)]
            messages.append(socket.recv(PATIENCE))
            if ok(made[0])["undo"]:
                made.append(table.ui("POST", "/undo", mover, version=made[0].json()["version"], moves=1))
                messages.append(socket.recv(PATIENCE))
            responses += [*(made if mover == seat else []), table.api("GET", "", seat)]
        asked = {"tables": [{"id": table.id, "token": table.token(seat)}]}
        summary = ok(table.server.http.post("/ui/summaries", json=asked))["tables"][0]
    messages.append(json.dumps({**summary, "updated": None}))
    for response in responses:
        headers = [pair for pair in response.headers.items() if pair[0] != "date"]
        messages.append(f"{response.status_code} {headers} {response.text}")
    return [message.replace(table.id, "ID") for message in messages]


def common_move(record, twin):
    """One that is legal in both, and that chance does not follow, as the server's chance cannot be made to agree."""
    tables = [planted(each)[0] for each in (record, twin)]
    seat = tables[0].header.to_move
    for move in sorted(set.intersection(*(set(table.state.legal_moves()) for table in tables))):
        afters = [play.make_move(table, seat, move) for table in tables]
        if all(after.events[-1].seat == seat and not after.header.over for after in afters):
            return move
    return None


def test_twins_give_a_seat_the_same_traffic(server, name):
    moves = []
    for seat, record, twin in twin_pairs(played(short_game(name, 3), seed=5), 6):
        moves.append(common_move(record, twin))
        one, other = (traffic(server.table_from(each, hints=True), seat, moves[-1]) for each in (record, twin))
        assert one == other
    assert any(moves)


def test_the_traffic_does_differ_for_a_seat_that_knows_the_secret(server):
    told_apart = [
        traffic(server.table_from(record), seat, None) != traffic(server.table_from(twin), seat, None)
        for name in plaza.game_names()
        for _, record, twin in twin_pairs(played(short_game(name, 2), seed=5), 1)
        for seat in range(2)
        if record.replay().view(seat) != twin.replay().view(seat)
    ]
    assert told_apart and all(told_apart)
