"""The cases that the reference games do not reach, and who sees what."""

import plaza
from plaza.games.plethora.components.checks import cards_needed
from tests.games.plethora.scenes import KEEPS, Scene, constants
from tests.support.play import played, states_of


def test_a_gold_reward_is_cut_short_by_the_supply():
    scene = Scene(at="library").commission("library3", pearl=1, amber=1, sapphire=2).purse(gold=28, seat=1)
    assert scene.controls["offers"][0]["result"] == "+2 gold, 2 missing from the supply, +1 silver"
    assert scene.play("deliver 1").tally["gold"] == 2
    assert scene.now["supply"]["gold"] == 0


def test_a_sale_is_cut_short_by_the_supply_and_refused_when_it_would_gain_nothing():
    scene = Scene(edition=constants(silver_supply=20)).purse(gold=2, silver=3).purse(silver=8, seat=1)
    assert scene.now["supply"]["silver"] == 3
    assert scene.play("sell").tally == {"nobility": 0, "gold": 1, "silver": 6}
    assert scene.refusal("sell") == "The supply has no silver left to give for your gold."
    assert scene.legal("forfeit") == []


def test_the_keeps_are_sorted_by_value_bonus_and_row_whatever_the_order_of_the_table():
    rows = plaza.load("plethora").edition.as_dict()["nobility"][::-1]
    scene = Scene(keeps=" ".join(KEEPS.split()[::-1]), edition={"nobility": rows})
    assert " ".join(scene.now["keeps"]) == KEEPS.replace("n4 n5", "n5 n4")


def test_the_last_turn_may_buy_on_and_a_turn_limit_on_the_same_turn_is_not_hit():
    scene = Scene(at="palace", turn_limit=1).purse(gold=30)
    scene.play(*(f"ennoble {keep}" for keep in range(1, 12)), "end")
    assert (scene.state.winners, scene.state.hit_limit) == ((0,), False)
    assert Scene(turn_limit=1).play("end").state.hit_limit


def test_ties_go_to_the_gold_left_after_the_sale_then_to_silver_and_are_then_shared():
    assert Scene(turn_limit=1).play("end").state.winners == (0, 1)
    assert Scene(turn_limit=1).purse(silver=6).play("end").state.winners == (0,)
    assert Scene(turn_limit=1).purse(silver=8).purse(gold=1, silver=0, seat=1).play("end").state.winners == (1,)
    # Both score 3, seat 0 by selling its only gold.
    scene = Scene(at="palace", turn_limit=2).purse(gold=2, silver=8).play("ennoble 2", "end").roll("gem gem gem")
    scene.table.mats[1].place = scene.mat.place
    scene.purse(gold=3, silver=0, seat=1).play("ennoble 4", "end")
    assert [(tally["nobility"], tally["gold"]) for tally in scene.state.tallies()] == [(3, 1), (3, 1)]
    assert scene.state.winners == (1,)


def tops_in(view):
    return [move for _, move in view.history if move.startswith("top")]


def test_the_top_card_is_filled_into_the_history_once_it_is_drawn():
    scene = Scene(at="palace", top="lake1")
    assert tops_in(scene.state.view(0))[-2:] == ["top tavern1", "top ?"]
    assert "lake1" not in str(scene.now) + str(scene.state.view(0))
    scene.play("rendezvous").tops("mill1", "mill2")
    assert tops_in(scene.state.view(None))[-3:] == ["top lake1", "top mill1", "top ?"]


def test_samples_imagine_every_card_with_that_back_and_fill_it_in_when_it_is_drawn():
    scene = Scene(at="palace", top="lake1")
    view, drawn = scene.state.view(0), set()
    for seed in range(150):
        sample = view.sample(seed)
        sample.play("rendezvous")
        (card,) = sample.view(1).as_dict()["drawn"]
        assert tops_in(sample.view(1))[-1] == f"top {card}"
        drawn.add(card)
    backs = {card.id for card in scene.game.box.commissions if card.limits == scene.now["limits"]}
    assert drawn == backs - {*scene.now["discards"]}


def test_a_bought_card_is_face_down_to_others_until_the_end():
    scene = Scene(at="palace", turn_limit=1).purse(gold=5).play("ennoble 12")
    for seat in (1, None):
        view = scene.state.view(seat)
        assert view.as_dict()["mats"][0]["nobility_count"] == 1
        assert "nobility" not in view.as_dict()["tallies"][0]
        assert "n18" not in str(view.as_dict())
        assert "12 nobility" not in str(view)
        assert view.sample(1).tallies()[0]["nobility"] == 12
    assert scene.play("end").state.view(1).as_dict()["mats"][0]["nobility"] == ["n18"]


def test_a_seed_gives_the_same_dice_for_a_turn_whatever_was_played():
    game = plaza.load("plethora", turn_limit=20)
    one, other = played(game, seed=4, slips=0), played(game, seed=4, slips=1)
    assert sum(move.startswith("top") for move in one.moves) != sum(move.startswith("top") for move in other.moves)
    assert [m for m in one.moves if m.startswith("roll")] == [m for m in other.moves if m.startswith("roll")]


def test_the_smallest_pile_is_refilled_again_and_again():
    default = plaza.load("plethora").edition
    cards = default.as_dict()["commissions"][:: 72 // 14][: cards_needed(default, 2)]
    record = played(plaza.load("plethora", players=2, edition={"commissions": cards}, turn_limit=80), seed=1)
    assert sum(move.startswith("top") for move in record.moves) > 3 * len(cards)
    assert all(state.table.pile.size > 0 for state in states_of(record))
