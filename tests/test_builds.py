"""The compiled and the uncompiled engine play the same seeded games."""

import subprocess
import sys
from pathlib import Path

import pytest

from plaza.core.build import COMPILED

ROOT = Path(__file__).parents[1]
GAMES = """
import plaza
from plaza.core.build import COMPILED
from tests.support.play import TABLES, played, short_game, some_states

print(COMPILED)
for name, players in TABLES:
    game = short_game(name, players)
    state = game.new_state()
    print(state.playout(2**64 + players), state.view(None).history)
    record = played(game, seed=-players)
    print(record.moves)
    for state in some_states(record, 1)[1:-1]:
        view = state.view(max(state.to_move, 0))
        print(view.sample(5).view(1).as_dict())
        if view.legal_moves():
            print([plaza.bot(level, 3, iterations=6).choose(view) for level in ("ismcts", "hard")])
"""


@pytest.mark.skipif(not COMPILED, reason="there is no compiled engine to compare")
def test_both_builds_play_the_same_seeded_games():
    compiled, uncompiled = (
        subprocess.run([*how, sys.executable, "-c", GAMES], cwd=ROOT, capture_output=True, text=True, check=True).stdout
        for how in ([], [ROOT / "scripts" / "uncompiled"])
    )
    assert compiled.startswith("True\n")
    assert uncompiled.splitlines() == ["False", *compiled.splitlines()[1:]]
