"""The clause that needs a second process, as the server's bots and the lab's workers run in their own."""

import json
import os
import pickle
import subprocess
import sys

from plaza.contract.clauses import difference, require
from plaza.contract.trials import some_states, viewers
from plaza.core.state import State
from plaza.records.record import Record


def other_processes_agree(record: Record) -> None:
    """Another process numbers the moves alike, and replays a game alike."""
    states = some_states(record, 5)
    hashing = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": hashing, "PYTHONPATH": os.pathsep.join(sys.path)}
    question = pickle.dumps([(state.game, Record.of(state).moves) for state in states])
    done = subprocess.run([sys.executable, "-m", __name__], input=question, capture_output=True, env=environment)
    complaint = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    require(done.returncode == 0, f"Another process could not replay a game: {complaint}")
    for state, theirs in zip(states, json.loads(done.stdout.splitlines()[-1]), strict=True):
        found = difference(ours := _shown(state), theirs, "the game")
        require(ours == theirs, f"Two processes differ: {found}. A set has another order in each: sort it.", state)


def _shown(state: State) -> dict[str, object]:
    views = {str(seat): state.view(seat).as_dict() for seat in viewers(state.game)}
    return {"moves": state.game.notation.names, "legal moves": state.legal_moves(), "views": views}


if __name__ == "__main__":
    shown = [_shown(Record(game, moves).replay()) for game, moves in pickle.load(sys.stdin.buffer)]
    print(f"\n{json.dumps(shown)}")  # on a line of its own, as a game may print too
