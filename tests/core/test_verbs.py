import pytest

from plaza.core.actions import Actions
from plaza.core.verbs import Argument, Grammar, Verbs, counting, numbered


@pytest.fixture
def grammar():
    return Grammar()


def test_one_declaration_gives_the_names_the_numbers_and_the_decoding(grammar):
    rest = grammar.by_seat("rest")
    go = grammar.by_seat("go PLACE STEPS", {"STEPS": counting(2), "PLACE": Argument(["mill", "inn", "{0}"])})
    roll = grammar.by_chance("roll FACE", {"FACE": numbered(2)})
    names = grammar.seat_moves + grammar.chance_moves
    assert names == [
        "rest",
        "go mill 1",
        "go inn 1",
        "go {0} 1",
        "go mill 2",
        "go inn 2",
        "go {0} 2",
        "roll 1",
        "roll 2",
    ]
    assert [names[action] for action in (rest.action, go.of_two(2, 1), roll.of(0))] == ["rest", "go inn 2", "roll 1"]
    move = Verbs(grammar).read(names.index("go inn 2"))
    assert (move.verb, move.first, move.second) == (go, 2, 1)
    assert [name for action, name in enumerate(names) if roll.owns(action)] == grammar.chance_moves
    assert grammar.usage == {"rest": "rest", "go": "go PLACE STEPS", "roll": "roll FACE"}


def test_four_arguments_come_back_as_they_went_in(grammar):
    arguments = {"A": numbered(2), "B": counting(3), "C": numbered(4), "D": counting(5)}
    shift = grammar.by_seat("shift A B C D", arguments)
    move = Verbs(grammar).read(shift.of_four(1, 2, 3, 4))
    assert (move.first, move.second, move.third, move.fourth) == (1, 2, 3, 4)


def test_a_set_of_cards_gives_its_moves(grammar):
    grammar.by_seat("rest")
    play, buffer = grammar.by_seat("play CARD", {"CARD": Argument(["a", "b", "c"])}), Actions()
    play.add_each(buffer, 0b101)
    assert [grammar.seat_moves[action] for action in buffer.as_list()] == ["play a", "play c"]
    assert (
        buffer.as_list()
        == Verbs(grammar).listed(play, 0b101)
        == [n for n in range(-70, 70) if play.is_with_any(n, 0b101)]
    )
