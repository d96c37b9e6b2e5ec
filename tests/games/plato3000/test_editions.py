import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import plaza
from plaza.core.words import names_for
from plaza.games.plato3000.components.cards import JOB_POWERS, THEORY_POWERS
from plaza.games.plato3000.components.schema import SCHEMA
from tests.games.plato3000.census import census
from tests.games.plato3000.scenes import dealt, edition_with, play
from tests.support.play import played, states_of

RANCHER = {"id": "rancher", "title": "Rancher", "kind": "job", "power": "farmer", "points": 4, "copies": 4}


def without_kinds(cards):
    return [{name: cell for name, cell in row.items() if name not in ("kind", "power")} for row in cards]


def test_known_cards_need_no_kind_or_power_but_new_ones_do():
    assert plaza.load("plato3000", edition=edition_with(without_kinds)) == plaza.load("plato3000")
    with pytest.raises(plaza.EditionError, match="add a kind column"):
        plaza.load("plato3000", edition=edition_with(lambda cards: without_kinds([*cards, RANCHER])))


def test_a_new_title_is_a_new_job_with_the_power_in_its_column():
    state = dealt("rancher rancher rancher farmer", edition=edition_with(lambda cards: [*cards, RANCHER]))
    play(state, "explore, begin rancher rancher rancher")
    assert state.view(0).as_dict()["societies"][0]["powers"] == ["farmer"]
    assert "extend farmer" not in state.legal_moves()


@pytest.mark.parametrize(
    ("change", "column"),
    [
        ({"power": "physics"}, "power"),
        ({"points": None}, "points"),
        ({"kind": "engine", "power": None}, "points"),
        ({"title": "Priest"}, "power"),
        ({"title": "Farmer", "points": 3}, "points"),
    ],
)
def test_a_card_that_makes_no_sense_is_refused_by_its_cell(change, column):
    with pytest.raises(plaza.EditionError) as caught:
        plaza.load("plato3000", edition=edition_with(lambda cards: [*cards, RANCHER | change]))
    assert caught.value.column == column


def test_too_few_cards_are_refused():
    with pytest.raises(plaza.EditionError, match="even two players need 20"):
        plaza.load("plato3000", edition=edition_with(lambda cards: cards[:6]))
    with pytest.raises(plaza.OptionError, match="4 players need 32"):
        plaza.load("plato3000", 4, edition_with(lambda cards: cards[:8]))


@st.composite
def editions(draw):
    cards = []
    for number in range(draw(st.integers(3, 10))):
        kind = draw(st.sampled_from(["job", "job", "theory", "engine"])) if number else "job"
        power = draw(st.sampled_from({"job": JOB_POWERS, "theory": THEORY_POWERS, "engine": ()}[kind] + (None,)))
        points = None if power == "utopia" else draw(st.integers(0, 99)) * (-1 if kind == "engine" else 1)
        row = {"id": f"c{number}", "title": f"T{number}", "kind": kind, "power": power, "points": points}
        cards.append(row | {"copies": draw(st.integers(0, 12))})
    numbers = {c.name: draw(st.integers(c.least, min(c.most, 6))) for c in SCHEMA.constants}
    numbers["priest_job_size"] = min(numbers["priest_job_size"], numbers["job_size"])
    numbers["research_keep"] = min(numbers["research_keep"], numbers["research_view"])
    numbers["fisherman_view"] = max(numbers["fisherman_view"], numbers["research_view"] + 1)
    return edition_with(lambda _: cards, **numbers)


@pytest.mark.heavy
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(editions(), st.integers(2, 4))
def test_any_accepted_edition_plays_to_the_end(edition, players):
    try:
        game = plaza.load("plato3000", players, edition, round_limit=2, turn_limit=25)
    except (plaza.EditionError, plaza.OptionError):
        assume(False)
    box, before = census(game.new_state()), None
    json.dumps(game.words.components())
    for state in states_of(played(game, seed=1)):
        view = state.view(0)
        assert census(view.sample(1)) == box
        assert json.dumps([str(view), game.words.controls(view, names_for(view))])
        assert before is None or game.words.narrate(before, view, names_for(view))["text"]
        before = view
    assert state.winners
    match = plaza.Match(game, seed=1)
    match.play(plaza.bot("medium", seed=1, iterations=8).choose(match.state.view(0)))
