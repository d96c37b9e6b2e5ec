"""What a game gets for its rules alone, and what each hook adds."""

import copy
import pickle
from collections import Counter, deque
from pathlib import Path

import pytest

import plaza
from plaza.bots import BUILT_IN
from plaza.core.fields import frozen
from plaza.core.words import names_for
from tests.plugins.games import Throws
from tests.support.play import played


def after(name, moves, **settings):
    return plaza.Record(plaza.load(name, **settings), filter(None, moves.split(", "))).replay()


def marked(squares):
    return after("tictactoe", ", ".join(f"mark {square}" for square in squares))


class Pawn:
    def __init__(self, owner):
        self.owner, self.trail, self.seen = owner, deque([1]), {2}


class Guessed(Throws):
    def imagine(self, view, rng):
        self.thrown = [move.replace("?", "paper") for _, move in view.history]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
@pytest.mark.parametrize(
    "change",
    [
        lambda rules: rules.banked.append(1),  # a slot
        lambda rules: setattr(rules, "at_risk", 9),
        lambda rules: rules.pawn.trail.append(1),
        lambda rules: rules.pawn.seen.add(1),
    ],
)
def test_copies_and_comparisons_cover_the_authors_fields(duplicate, change):
    state = after("pig", "roll, die 4, hold, roll, die 2")
    state.rules.pawn = Pawn(state.rules)
    before, twin = frozen(state), duplicate(state)
    assert (twin.rules.banked, twin.rules.at_risk, twin.rules.pawn.owner) == ([4, 0], 2, twin.rules)
    assert frozen(twin) == before
    change(twin.rules)
    assert frozen(twin) != before == frozen(state)


def test_a_view_holds_no_secret_even_when_pickled():
    views = [after("kuhn", f"deal Q, deal {card}, pass").view(0) for card in "JK"]
    views[0].sample(1)
    assert pickle.dumps(views[0]) == pickle.dumps(views[1]) and b"Kuhn" not in pickle.dumps(views[0])
    assert views[0].history == [(-1, "deal Q"), (-1, "deal ?"), (0, "pass")]
    assert views[0].as_dict()["seen"]["card"] == {"0": ["Q"], "1": ["?"]}


def test_a_draw_is_a_win_that_all_share():
    state = marked("159287364")
    assert (state.winners, state.hit_limit, state.payoffs()) == ((0, 1), False, [0.5, 0.5])
    assert str(state.view(0)).endswith("The game is a draw.")


def test_two_players_cannot_go_on_for_ever():
    state = after("pig", ", ".join(["roll, die 1"] * 5000))
    assert (state.to_move, state.winners, state.hit_limit) == (None, (0, 1), True)


def test_samples_follow_the_odds():
    view = after("kuhn", "deal Q, deal K").view(0)
    assert 260 < Counter(view.sample(seed).rules.cards[1] for seed in range(600))["J"] < 340
    # After a blue marble, the first was red 3 times in 4, though 3 in 5 are red.
    view = after("urn", "draw red, draw blue").view(0)
    assert 700 < Counter(view.sample(seed).rules.moved[0] for seed in range(1000))["draw red"] < 800


def test_samples_keep_to_what_play_has_ruled_out():
    cards = "2♠ 2♥ 3♠ 4♠ 2♦ 3♥ 3♦ 4♦ 2♣ 4♥ 3♣ 4♣"
    deal = ", ".join(f"deal {card}" for card in cards.split())
    view = after("whist", f"{deal}, play 2♠, play 2♥, play 3♠, play 4♠, play 4♦", hand=3).view(0)
    samples = [view.sample(seed) for seed in range(40)]
    assert all(sample.view(0) == view for sample in samples)
    hands = [[card[1] for sample in samples for card in sample.rules.hands[seat]] for seat in (1, 2)]
    assert "♠" not in hands[0] and "♠" in hands[1]
    assert len({str(sample.rules.hands) for sample in samples}) > 15
    assert frozen(pickle.loads(pickle.dumps(view)).sample(39)) == frozen(samples[39])


def test_another_seat_can_choose_inside_a_sample():
    sample = after("kuhn", "deal J, deal Q, bet").view(0).sample(1)
    assert sample.view(1).sample(2).rules.cards[1] == sample.rules.cards[1]


@pytest.mark.parametrize("level", [level for level in BUILT_IN if level not in ("random", "beginner")])
def test_every_level_searches_and_plays_for_the_payoff(level):
    for seed in range(1 if level == "hard" else 3):
        bot = plaza.bot(level, seed, **({"iterations": 50} if seed and level != "easy" else {}))
        assert bot.choose(after("kuhn", "deal K, deal J, bet").view(1)) == "pass"  # both lose, but this costs less
        assert bot.choose(after("kuhn", "deal J, deal K, bet").view(1)) == "bet"


@pytest.mark.parametrize("level", ["medium", "hard", "ismcts"])
def test_the_searches_block_and_win(level):
    assert plaza.bot(level, 1).choose(marked("152").view(1)) == "mark 3"
    assert plaza.bot(level, 1).choose(marked("1425").view(0)) == "mark 3"


def test_a_game_in_the_terminal_is_saved_and_resumed(run):
    said = run("play tictactoe --bots easy --seed 1 --save game.json", typed="mark 5\nmark 5\n")
    assert "Board:\n  1 2 3\n" in said and "You chose “mark 5”." in said and "You cannot choose “mark 5” now" in said
    assert "Waiting" not in run("play tictactoe --bots easy --resume game.json", typed="1\n" * 4)
    assert plaza.Record.load("game.json").replay().winners
    assert "Payoff: You" in run("play kuhn", typed="1\n1\n")


def test_words_are_the_authors_where_given_and_else_plain():
    def said(name):
        before, state = after(name, "roll, die 4").view(0), after(name, "roll, die 4, hold")
        words, names = state.game.words, names_for(before)
        with pytest.raises(plaza.IllegalMove) as refused:
            state.play("hold")
        labels = [words.label(before, action, names) for action in before.legal]
        return words.prompt(before, names), labels, words.narrate(before, state.view(0), names), str(refused.value)

    refusal = "You cannot choose “hold” now. You may choose “roll”."
    assert said("pig") == ("Choose your move.", ["Roll", "Hold"], {"text": "You chose “hold”."}, refusal)
    refusal = "There is nothing to bank yet."
    assert said("full_pig") == ("Roll again, or bank?", ["Roll", "Bank 4"], {"text": "You banked 4."}, refusal)


def test_easy_plays_the_rule_of_thumb():
    for moves, choice in [("roll, die 6", "roll"), ("roll, die 6, roll, die 6", "hold")]:
        view = after("full_pig", moves, target=12).view(0)
        assert {plaza.bot("easy", seed).choose(view) for seed in range(20)} == {choice}


def test_scores_are_tallied_and_shown_only_at_the_end():
    assert after("full_pig", "roll, die 4, hold").view(0).as_dict()["tallies"] == [{}, {}]
    state = after("full_pig", "roll, die 4, hold", target=3)
    assert state.tallies() == state.view(0).as_dict()["tallies"] == [{"score": 4}, {"score": 0}]


def test_samples_are_the_authors_where_given(install):
    install(guessed=f"{__name__}:Guessed")
    view = after("guessed", "throw rock").view(1)
    assert {view.sample(seed).rules.thrown[0] for seed in range(20)} == {"throw paper"}
    assert view.sample(1).view(1) == view
    assert plaza.bot("medium", 1).choose(view) == "throw scissors"


def test_an_edition_is_exported_changed_checked_and_kept_in_records(run):
    run("edition export full_pig mine")
    faces = Path("mine/faces.csv")
    faces.write_text(faces.read_text("utf-8").replace("6,1", "6,5"), "utf-8")
    assert "sides 1 → 5" in run("edition check full_pig mine")
    assert after("full_pig", "roll", edition="mine").chance_outcomes()["die 6"] == 0.5
    played(plaza.load("full_pig", edition="mine"), 1).save("game.json")
    assert plaza.Record.load("game.json").game == plaza.load("full_pig", edition="mine") != plaza.load("full_pig")


def test_a_game_without_an_edition_says_so(run):
    assert "no components" in run("edition export kuhn mine", status=2)
    assert "no components" in run("play kuhn --edition .", status=2)
    assert not Path("mine").exists()
