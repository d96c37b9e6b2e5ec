import re

import pytest

import plaza
from tests.games.plethora.scenes import Scene, edited
from tests.support.play import played, some_states


def at_harbour(dice="step gem figure", **settings):
    return Scene(dice, at="harbour", **settings).commission("library1").commission("lake1")


def with_two_bags(dice="step gem figure"):
    return Scene(dice).commission("lake2", amber=2).commission("mill1")


CASES = [
    (Scene, "move goldsmith step", "You are at the Goldsmith already."),
    (Scene, "move lake gem", "It cannot move you to the Lake."),
    (Scene, "move harbour step", "The Harbour is 3 spaces away, and all your dice together take you only 2."),
    (lambda: Scene("stride step gem"), "move harbour step", "3 spaces away, and with the arrow you move only 1."),
    (Scene, "move lake stride", "That takes the double arrow, and what you have left is arrow, gemstone and figure."),
    (lambda: Scene().play("move lake step"), "move market all", "That takes all 3 dice unused"),
    (Scene, "buy gem", "The Goldsmith sells no gemstones."),
    (lambda: Scene(at="quarry"), "buy gem", "None of your commissions needs any more sapphire"),
    (lambda: at_harbour().purse(silver=0), "buy gem", "The cheapest pearl costs 1 silver, and you have 0."),
    (lambda: at_harbour(edition=edited("commissions", "lake4", limit_pearl=0)), "buy gem", "allows no pearl"),
    (
        lambda: (
            at_harbour(edition={"gem_prices": [{"board_1": 1, "board_2": 1}] * 3})
            .commission("mill4", pearl=2)
            .play("buy gem", "bag 1")
        ),
        "buy figure",
        "sold out of pearl",
    ),
    (at_harbour, "buy step", "not the arrow."),
    (lambda: at_harbour("step step step"), "buy figure", "That takes the figure"),
    (at_harbour, "bag 1", "No purchase is open"),
    (lambda: at_harbour().play("buy gem"), "bag 2", "Bag 2, for the Lake, needs no more pearl."),
    (lambda: at_harbour().play("buy gem"), "bag 3", "Bag 3 has no commission."),
    (lambda: at_harbour().play("buy gem"), "done", "at least one gemstone"),
    (lambda: at_harbour().play("buy gem"), "end", "in the middle of a purchase at the Harbour"),
    (with_two_bags, "shift amber 1 1 1", "not from bag 1 to itself"),
    (with_two_bags, "shift amber 3 1 2", "Bag 1, for the Lake, holds 2 amber, so it cannot give 3."),
    (with_two_bags, "shift amber 2 1 2", "Bag 2, for the Mill, lacks 1 amber, so it cannot take 2."),
    (lambda: with_two_bags("step step step"), "shift amber 1 1 2", "That takes the gemstone die"),
    (Scene, "collect figure", "No silver is lying at the Goldsmith."),
    (lambda: Scene(at="weaver"), "collect gem", "not the gemstone die."),
    (lambda: Scene(at="weaver").purse(silver=8), "collect figure", "You already hold 8 silver"),
    (Scene, "forfeit step step", "You cannot give up two arrows"),
    (Scene, "rendezvous", "go to the Palace, the Garden or the Printer."),
    (lambda: Scene(at="palace").rendezvous("mill1").rendezvous("mill2"), "rendezvous", "already hold 2 rendezvous"),
    (lambda: with_two_bags().put("palace").purse(silver=1), "rendezvous", "costs 2 silver, and you have 1."),
    (Scene, "commission mill1", "is not one of your rendezvous."),
    (lambda: Scene().rendezvous("mill2"), "commission mill2", "at the Mill, and you are at the Goldsmith."),
    (lambda: with_two_bags().commission("lake1").rendezvous("mill2").put("mill"), "commission mill2", "3 commissions"),
    (lambda: Scene(at="palace").play("rendezvous").tops("mill1", "mill2"), "keep mill2", "the Lake and the Mill."),
    (with_two_bags, "deliver 1", "Bag 1, for the Lake, still lacks 1 sapphire."),
    (lambda: Scene().commission("lake1", sapphire=2), "deliver 1", "must be delivered there"),
    (lambda: Scene(at="lake"), "sell", "Only the Goldsmith buys gold"),
    (Scene, "sell", "You have no gold to sell."),
    (lambda: Scene(at="palace").purse(gold=2), "ennoble 12", "costs 5 gold, and you have 2."),
    (lambda: Scene().purse(gold=2), "ennoble 1", "There is no noble at the Goldsmith."),
    (lambda: Scene(at="palace").purse(gold=2).play("ennoble 1"), "ennoble 1", "keep 1 has been bought."),
]


@pytest.mark.parametrize(("scene", "move", "reason"), CASES, ids=[f"{case[1]}: {case[2][:24]}" for case in CASES])
def test_each_obstacle_has_its_own_reason(scene, move, reason):
    assert reason in scene().refusal(move)


def test_every_illegal_move_gets_a_sentence_without_ids_and_a_place_in_the_rules():
    game = plaza.load("plethora", turn_limit=45)
    page = (game.folder() / "web" / "rules.html").read_text()
    reasons, rules, phases = set(), set(), set()
    for state in some_states(played(game, seed=3, slips=0.1), 90):
        if state.to_move not in (None, plaza.CHANCE):
            view = state.view(state.to_move)
            phases.add(view.table.phase)
            for action in {*range(game.action_count)} - {*view.legal}:
                refusal = game.words.why_illegal(view, action)
                reasons.add(str(refusal))
                rules.add(refusal.rule)
    assert len(phases) == 5
    assert rules <= {*re.findall(r'id="(\w+)"', page)}
    assert [reason for reason in reasons if not re.fullmatch(r"[A-Z].{15,}\.", reason)] == []
    assert [reason for reason in reasons if re.search(r"legal|None\b(?! of)|[a-z]\d", reason)] == []
