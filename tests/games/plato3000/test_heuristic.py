import pytest

import plaza
from tests.games.plato3000.scenes import dealt, edition_with, play


def easy(state):
    return plaza.bot("easy", seed=1).choose(state.view(state.to_move))


@pytest.mark.parametrize(("rich", "poor"), [("farmer", "priest"), ("priest", "farmer")])
def test_it_reads_the_cards_values_from_the_edition(rich, poor):
    points = {rich: 9, poor: 1}
    edition = edition_with(lambda cards: [row | {"points": points.get(row["id"], row["points"])} for row in cards])
    state = dealt("farmer farmer priest priest", edition=edition)
    assert easy(play(state, "research, draw farmer, draw priest")) == f"toss {poor}"


def test_it_gives_its_partner_what_the_partner_was_seen_to_collect():
    state = dealt("mechanic mechanic fisherman fisherman priest farmer farmer farmer", players=4)
    play(state, "research, draw priest, draw engine2, toss priest, discard engine2, take research 1")
    state.play(next(move for move in state.legal_moves() if move.startswith("discard") and "priest" not in move))
    play(state, "pass, research, draw priest, draw engine3, toss engine3, discard priest")
    assert easy(play(state, "take research 1, trade, give engine3")) == "give priest"


def test_its_soldier_strikes_a_rival_and_not_its_partner():
    state = dealt("farmer farmer farmer", "soldier1 soldier2 soldier2", "priest priest priest", players=4)
    for plays in ("begin farmer farmer farmer", "", "begin priest priest priest", "", ""):
        play(state, f"explore, {plays}".removesuffix(", "))
        state.play(next(move for move in state.legal_moves() if move.startswith("discard") and "soldier" not in move))
    assert easy(play(state, "explore, begin soldier1 soldier2 soldier2")) == "eliminate 2 priest"
