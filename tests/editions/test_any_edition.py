"""Whatever is typed into an edition, it is refused with a reason or it plays to the end."""

import contextlib
import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import plaza
from plaza.core.words import names_for
from plaza.editions.exporting import folder_files
from plaza.editions.reading import read_edition, read_upload
from plaza.games import game_class, schema_of
from plaza.lab.lineups import Lineup
from plaza.lab.playing import Job, Playing
from tests.support.play import played, short_game, some_states

QUICK = settings(
    max_examples=25, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


def cells(column, rows):
    """Mostly what the column takes, and often its extremes."""
    in_use = st.sampled_from([row[column.name] for row in rows] or [None])
    own = {
        "number": st.sampled_from([column.least, column.most]) | st.integers(column.least, column.most),
        "choice": st.sampled_from(column.choices or [None]),
        "id": st.text("ab-_é7", min_size=1, max_size=4),
        "text": st.text(min_size=1, max_size=8),
    }[column.kind]
    return in_use | own | st.none() if column.blank else in_use | own


def change(draw, schema, tables):
    kind = draw(st.sampled_from(["constant", "constant", "cell", "column", "add", "remove", "shuffle"]))
    if kind == "constant":
        index = draw(st.integers(0, len(schema.constants) - 1))
        least, most = schema.constants[index].least, schema.constants[index].most
        tables["constants"][index]["value"] = draw(st.sampled_from([least, most]) | st.integers(least, most))
        return
    table = draw(st.sampled_from(schema.tables))
    rows, column = tables[table.name], draw(st.sampled_from(table.columns))
    start = draw(st.integers(0, len(rows) - 1))
    if kind == "remove":
        del rows[start : start + draw(st.integers(1, len(rows)))]
    elif kind == "shuffle":
        random.Random(start).shuffle(rows)
    elif kind == "add":
        for _ in range(draw(st.integers(1, 9))):
            key = {table.key: f"new{len(rows)}"} if table.key else {}
            rows.append(rows[start] | {column.name: draw(cells(column, rows))} | key)
    else:
        value = draw(cells(column, rows))
        for row in rows[start:] if kind == "column" else [rows[start]]:
            row[column.name] = value


@st.composite
def editions(draw, name):
    """A walk from the default edition, in which each step that is refused is taken back."""
    schema, edition = schema_of(name), plaza.load(name).edition
    for _ in range(draw(st.integers(4, 24))):
        tables = edition.as_dict()
        change(draw, schema, tables)
        with contextlib.suppress(plaza.EditionError):
            edition = read_edition(schema, tables)
    return edition


def check_play(game, seed):
    record = played(game, seed)
    assert plaza.Record.from_json(record.as_json()).replay().winners
    json.dumps(game.words.components())
    for state in some_states(record, 8, seed):
        seat = state.to_move if state.to_move not in (None, plaza.CHANCE) else 0
        view = state.view(seat)
        names = names_for(view)
        assert str(view)
        assert view.sample(seed).view(seat) == view
        json.dumps([view.as_dict(), game.words.controls(view, names)])
        assert all(game.words.label(view, action, names) for action in view.legal_actions())
        if view.legal_moves():
            assert plaza.bot("medium", seed, iterations=4).choose(view) in view.legal_moves()
            illegal = [action for action in range(game.action_count) if action not in view.legal]
            assert all(str(game.refusal(state, action)) for action in random.Random(seed).sample(illegal, 5))
    state = game.new_state()
    for move in record.moves:
        before = state.view(0)
        state.play(move)
        assert game.words.narrate(before, state.view(0), names_for(before))["text"]
    assert Playing(Job((game,), Lineup.of(game, "easy"), seed, 1), 0, 0).finish().winning_teams


@pytest.mark.parametrize("name", plaza.game_names())
@QUICK
@given(data=st.data(), seed=st.integers(0, 999))
def test_an_accepted_edition_plays_to_the_end(name, data, seed):
    edition = data.draw(editions(name))
    assert read_edition(schema_of(name), edition.as_dict()) == edition
    players = data.draw(st.sampled_from(game_class(name).player_counts))
    try:
        game = short_game(name, players, edition=edition)
    except plaza.OptionError:
        game = short_game(name, game_class(name).player_counts[0], edition=edition)
    check_play(game, seed)


@pytest.mark.parametrize("name", plaza.game_names())
@QUICK
@given(data=st.data())
def test_a_mangled_file_is_read_or_refused(name, data):
    schema = schema_of(name)
    files = folder_files(schema, plaza.load(name).edition)
    file = data.draw(st.sampled_from(sorted(set(files) - {"edition.toml"})))
    content = bytearray(files[file])
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(content)))
        pieces = st.binary(max_size=2) | st.sampled_from([b",", b"\n", b'"', b"[", b"]", b"-", b"9", b"=", b"{}"])
        content[at : at + data.draw(st.integers(0, 12))] = data.draw(pieces)
    try:
        outcome = read_upload(schema, file, bytes(content)).edition
    except plaza.EditionError as error:
        outcome = [problem.message for problem in error.problems]
    assert outcome
    assert all(outcome)
