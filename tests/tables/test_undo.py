"""Taking moves back, in every game."""

import asyncio
from dataclasses import replace

import pytest

import plaza
from plaza.tables import play
from plaza.tables.errors import Refusal
from plaza.tables.narrator import Narrator
from plaza.tables.strides import Strides
from plaza.tables.table import replayed
from tests.support.local import FakeClock
from tests.support.play import played, short_game, states_of
from tests.support.tables import ok, planted, refusal
from tests.support.twins import twin_pairs


def decisions(record):
    """(the start of the record, the seat, its move) at each decision."""
    for index, (state, move) in enumerate(zip(states_of(record), record.moves, strict=False)):
        if state.to_move != plaza.CHANCE:
            yield plaza.Record(record.game, record.moves[:index]), state.to_move, move


@pytest.mark.parametrize("others", ["human", "easy"])
def test_exactly_the_moves_that_the_rule_names_can_be_taken_back(name, others):
    record = played(short_game(name, 2), seed=3)
    verdicts = set()
    for start, seat, move in list(decisions(record))[-150:]:
        before = planted(start, ["human" if other == seat else others for other in range(2)])[0]
        after = play.make_move(before, seat, move)
        alone = before.state.copy()
        alone.play(move)
        shown = others == "human" and record.game.words.shown_to(before.state.view(seat), record.game.action_of(move))
        allowed = not (
            shown or alone.to_move in (plaza.CHANCE, None) or alone.round_number() != before.state.round_number()
        )
        assert (play.undoable_by(after, seat), play.undoable_by(after, 1 - seat)) == (allowed, 0), move
        verdicts.add(allowed)
        if allowed:
            back = play.take_back(after, seat, after.header.version, 1)
            assert back.state.view(seat) == before.state.view(seat) == replayed(record.game, back.events).view(seat)
            assert back.header.version > after.header.version
    assert verdicts == {True, False}


def test_a_move_that_can_be_taken_back_has_shown_its_maker_nothing(name):
    checked = 0
    for seat, record, twin in twin_pairs(played(short_game(name, 3), seed=4), 16):
        kinds = ["human" if other == seat else "easy" for other in range(3)]
        one, two = planted(record, kinds)[0], planted(twin, kinds)[0]
        for move in one.state.view(seat).legal_moves():
            first, second = play.make_move(one, seat, move), play.make_move(two, seat, move)
            assert first.header.undoable == second.header.undoable
            if first.header.undoable:
                assert first.state.view(seat) == second.state.view(seat), move
                checked += 1
    assert checked


def test_another_seats_move_ends_the_run_even_when_it_is_taken_back(name):
    record = played(short_game(name, 2), seed=3)
    for start, seat, move in decisions(record):
        table = planted(start)[0]
        if (last := table.events[-1].seat) not in (seat, plaza.CHANCE):
            table = play.make_move(replace(table, header=replace(table.header, undoable=1)), seat, move)
            assert play.undoable_by(table, last) == 0
            if play.undoable_by(table, seat):
                table = play.take_back(table, seat, table.header.version, 1)
                assert play.undoable_by(table, last) == play.undoable_by(table, seat) == 0
                return
    with pytest.raises(Refusal, match="taken back only if"):
        play.take_back(table, last, table.header.version, 1)


def a_turn_of_small_moves():
    """The start of a record, a seat, and two moves that it may make in a row and take back."""
    for name in plaza.game_names():
        record = played(short_game(name, 2), seed=3)
        for start, seat, move in decisions(record):
            table, moves = planted(start)[0], record.moves[len(start.moves) :][:2]
            table = play.make_move(table, seat, move)
            if (
                table.events[-1].seat == table.header.to_move
                and play.make_move(table, seat, moves[1]).header.undoable == 2
            ):
                return start, seat, moves
    raise AssertionError("no game has such a turn")


def test_a_gesture_is_all_or_none_and_is_taken_back_step_by_step(host):
    start, seat, moves = a_turn_of_small_moves()
    table = host.table_from(start)
    first = table.get(seat)
    assert refusal(table.call("table.gesture", seat, version=first["version"], moves=[moves[0], "x"]))[0] == 422
    assert table.get(seat) == first
    made = ok(table.call("table.gesture", seat, version=first["version"], moves=moves))
    assert (made["undo"], table.now(1 - seat)["undo"], table.now()["undo"]) == (2, 0, 0)
    assert refusal(table.call("table.undo", seat, version=made["version"], moves=3)) == (409, "cannot_undo")
    assert refusal(table.call("table.undo", 1 - seat, version=made["version"], moves=1)) == (409, "cannot_undo")
    half = ok(table.call("table.undo", seat, version=made["version"], moves=1))
    assert refusal(table.call("table.undo", seat, version=made["version"], moves=1)) == (409, "stale_version")
    back = ok(table.call("table.undo", seat, version=half["version"], moves=1))
    assert (back["view"], back["legal_moves"], back["undo"]) == (first["view"], first["legal_moves"], 0)
    assert first["version"] < made["version"] < half["version"] < back["version"]
    assert [(entry["move"], entry["kind"]) for entry in table.get()["log"][-2:]] == [(None, "undo")] * 2


def test_take_backs_replay_the_game_once_and_not_once_each(monkeypatch):
    start, seat, moves = a_turn_of_small_moves()
    table, starts, new_state = planted(start)[0], [], type(start.game).new_state
    monkeypatch.setattr(type(start.game), "new_state", lambda game: starts.append(game) or new_state(game))
    for count in (2, 1) * 20:
        table = play.make_moves(table, seat, table.header.version, moves[:count])
        table = play.take_back(table, seat, table.header.version, count)
    assert len(starts) == 1
    narrator = Narrator(replace(table, settled=None), seat, Strides(FakeClock()))
    assert len(asyncio.run(narrator.read(table, 0))) == len(table.events)
    assert len(starts) == 3 and narrator.view == table.state.view(seat) == start.replay().view(seat)


def test_a_reader_who_creeps_backwards_has_the_log_told_about_twice(monkeypatch, any_game):
    table = planted(played(short_game(any_game, 2), seed=3))[0]
    words, told = type(table.game.words), []
    monkeypatch.setattr(words, "narrate", lambda *_: told.append(1) or {})
    narrator = Narrator(table, 0, Strides(FakeClock()))

    async def creep():
        for since in reversed(range(len(table.events))):
            assert len(await narrator.read(table, since)) == len(table.events) - since

    asyncio.run(creep())
    assert len(told) < 3 * len(table.events)


def test_a_refused_gesture_cannot_be_used_to_look_at_a_draw():
    found = 0
    for name in plaza.game_names():
        for start, seat, move in decisions(played(short_game(name, 2), seed=3)):
            table = planted(start)[0]
            if play.make_move(table, seat, move).events[-1].seat == plaza.CHANCE:
                with pytest.raises(Refusal, match="Only the last"):
                    play.make_moves(table, seat, table.header.version, [move, "anything"])
                found += 1
                break
    assert found


def test_one_undo_is_one_gesture_however_many_moves_it_had():
    record = played(plaza.load("plethora", 2), seed=3, slips=0)
    states = [state.copy() for state in states_of(record)]
    runs = (n for n in range(len(states)) if all(state.to_move == 0 for state in states[n : n + 4]))
    start = next(n for n in runs if not record.game.words.is_forced(states[n + 1].view(0)))
    table, moves = planted(plaza.Record(record.game, record.moves[:start]))[0], record.moves[start : start + 3]
    table = play.make_moves(table, 0, table.header.version, moves[:1])
    table = play.make_moves(table, 0, table.header.version, moves[1:])
    for size in (2, 1):
        assert play.last_gesture(table, 0) == size
        table = play.take_back(table, 0, table.header.version, size)
    assert play.last_gesture(table, 0) == 0
