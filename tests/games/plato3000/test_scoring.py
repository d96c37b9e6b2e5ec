import pytest

import plaza
from tests.games.plato3000.scenes import deal, dealt, edition_with, play

SPARES = ("utopia", "dystopia", "engine4", "soldier1")
FARMERS, PRIESTS = "farmer farmer farmer physics", "priest priest priest physics"


def test_every_line_of_the_sheet():
    state = dealt(
        "philosopher philosopher engine2 mechanic engine3 engine4 physics utopia dystopia engine2",
        "physics farmer",
        edition=edition_with(utopia_jobs=2),
        turn_limit=4,
    )
    play(
        state, "research, draw priest, draw priest, toss priest, begin philosopher philosopher engine2, discard priest"
    )
    play(state, "take scrap 1, theory physics, draw farmer, draw farmer, toss farmer, discard priest")
    play(state, "take scrap 1, begin mechanic engine3 engine4, theory utopia, discard priest, pass")
    sheet = state.view(1).as_dict()["last_round"]
    # The Mechanic cancels the worst Engine, and the Philosophers count the other Society's Physics too.
    lines = {"society": 6, "hand": -2, "engines": -9, "mechanics": 4, "philosophers": 2, "utopias": 2 - 2, "round": 1}
    assert sheet["lines"][0] == lines
    assert sheet["hands"][0] == ["physics", "dystopia", "engine2"]
    assert state.tallies()[0] == {"total": 1, "round": 0}


def short_rounds(players=2, **options):
    """Hands of four, and one turn each."""
    edition = edition_with(**{f"hand_size_{players}": 4})
    return plaza.load("plato3000", players, edition, **{"decks": 2, "turn_limit": players, **options}).new_state()


def play_round(state, *hands):
    """Each seat begins a Job if its first three cards are alike."""
    deal(state, *hands)
    for _ in hands:
        first, second, third, _ = hands[state.to_move].split()
        spare = SPARES[state.to_move]
        play(state, f"research, draw {spare}, draw {spare}, toss {spare}")
        if first == second == third:
            state.play(f"begin {first} {first} {first}")
        state.play(f"discard {spare}")
    return [tally["total"] for tally in state.tallies()]


@pytest.mark.parametrize(("ties", "winners"), [("book", ()), ("standings", (0,))])
def test_by_the_book_no_game_ends_with_nobody_at_the_target(ties, winners):
    state = short_rounds(target=9, ties=ties)
    assert play_round(state, FARMERS, FARMERS) == [9, 9]
    assert state.to_move == plaza.CHANCE
    assert play_round(state, "priest physics physics physics", "farmer physics physics physics") == [7, 6]
    assert (state.winners, state.hit_limit) == (winners, False)


@pytest.mark.parametrize(("partners", "winners"), [("on", (2, 3)), ("off", (0,))])
def test_one_player_reaches_the_target_but_the_higher_team_wins(partners, winners):
    state = short_rounds(4, target=9, partners=partners)
    assert play_round(state, FARMERS, "fisherman physics physics physics", PRIESTS, PRIESTS) == [9, -1, 6, 6]
    assert state.winners == winners


@pytest.mark.parametrize(
    ("ties", "third", "starts"), [("book", PRIESTS, 0), ("standings", PRIESTS, 1), ("book", FARMERS, 1)]
)
def test_the_lowest_team_starts_and_by_the_book_a_tie_changes_nothing(ties, third, starts):
    state = short_rounds(3, ties=ties)
    play_round(state, FARMERS, PRIESTS, third)
    assert deal(state).to_move == starts


def test_the_round_limit_shares_a_tie_and_is_marked_only_where_it_ends_the_game():
    tied, won = short_rounds(round_limit=1), short_rounds(round_limit=1, target=9)
    play_round(tied, FARMERS, FARMERS)
    play_round(won, FARMERS, PRIESTS)
    assert [(state.winners, state.hit_limit) for state in (tied, won)] == [((0, 1), True), ((0,), False)]
