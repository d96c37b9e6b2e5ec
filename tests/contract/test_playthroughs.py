"""A readable game of each kind, kept so that any change in the rules or the words shows in review.

Each is a record from a release, which every later one must open, and its transcript. After a deliberate change of
words, rewrite the transcripts with: PLAZA_REWRITE=1 scripts/test tests/contract/test_playthroughs.py
"""

import os
from pathlib import Path

import pytest

import plaza
from plaza.core.words import names_for
from tests.support.play import states_of

KEPT = Path(__file__).with_name("playthroughs")
POSITIONS = 6


def transcript(record):
    lines, before, shown = [repr(record.game)], None, 0
    for index, state in enumerate(states_of(record)):
        view = state.view(0)
        if before is not None:
            entry = record.game.words.narrate(before, view, names_for(view))
            lines += [] if entry.get("quiet") else [f"{view.move_at(-1)[1]:<23}  {entry['text']}"]
            lines += [f"{'':<24} {note}" for note in entry.get("notes", [])]
        if view.to_move is None or (view.to_move == 0 and index >= shown * len(record.moves) / POSITIONS):
            lines += ["", str(view), f"Legal: {', '.join(view.legal_moves())}".strip(), ""]
            shown += 1
        before = view
    return "\n".join(lines)


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_released_record_opens_and_reads_as_before(name):
    record = plaza.Record.load(KEPT / f"{name}.v1.json")
    assert record.replay().winners
    if os.environ.get("PLAZA_REWRITE"):
        (KEPT / f"{name}.txt").write_text(transcript(record), encoding="utf-8")
    assert transcript(record) == (KEPT / f"{name}.txt").read_text(encoding="utf-8")
