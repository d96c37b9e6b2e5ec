"""Whatever a player may try and cannot do has a reason of its own, and a place in the rules page."""

import re

import pytest

import plaza
from tests.support.play import states_of

GENERAL = re.compile(r"(?i:\b(il)?legal|not allowed|not possible|invalid|cannot do that)|\bNone\b(?! of)|[{}]")


def situations(record):
    """A decision for each set of verbs that is ever on offer, and every twentieth besides."""
    met = set()
    for number, state in enumerate(states_of(record)):
        if state.to_move not in (None, plaza.CHANCE):
            verbs = frozenset(move.split()[0] for move in state.legal_moves())
            if verbs not in met or number % 20 == 0:
                met.add(verbs)
                yield state


@pytest.mark.heavy
def test_every_illegal_move_has_its_own_reason(game, record):
    rules = {*re.findall(r'\bid="([\w-]+)"', (game.folder() / "web" / "rules.html").read_text("utf-8"))}
    reasons = {}
    for state in situations(record):
        view = state.view(state.to_move)
        for action in {*range(game.action_count)} - {*view.legal}:
            refusal = game.words.why_illegal(view, action)
            reasons[str(refusal)] = refusal.rule
    assert {*reasons.values()} | {"turn", "end"} <= rules
    assert [reason for reason in reasons if GENERAL.search(reason) or reason[-1] != "."] == []
    assert len(reasons) > 50
