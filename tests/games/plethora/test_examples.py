"""The rulebook's worked examples."""

from tests.games.plethora.scenes import Scene


def test_a_rendezvous_costs_a_silver_for_the_commission_held_and_the_other_card_moves_the_noble():
    scene = Scene(at="palace", top="lake1").commission("mill1")
    scene.play("rendezvous")
    assert scene.tally["silver"] == 4
    scene.tops("tannery1", "mill2")
    assert scene.state.legal_moves() == ["keep lake1", "keep tannery1"]
    now = scene.play("keep tannery1").now
    assert now["mats"][0]["rendezvous"] == ["tannery1", None]
    assert now["nobles"] == ["lake", "garden", "printer"]
    assert "lake1" in now["discards"]


def test_of_three_cards_one_is_the_commission_one_gets_silver_and_one_does_nothing():
    scene = Scene(at="tannery", top="blacksmith1").rendezvous("tannery1").commission("lake1")
    before = scene.now
    now = scene.play("commission tannery1").tops("mill1", "apothecary1", "mill2").play("keep mill1").now
    assert [bag and bag["card"] for bag in now["mats"][0]["bags"]] == ["lake1", "mill1", None]
    now = scene.play("silver blacksmith1").now
    assert now["silver_on"] == before["silver_on"] | {"blacksmith": 3}
    assert now["supply"]["silver"] == before["supply"]["silver"] - 3
    assert {*now["discards"]} - {*before["discards"]} == {"tannery1", "blacksmith1", "apothecary1"}
    assert now["mats"][0]["rendezvous"] == [None, None]


def test_two_dice_at_a_limit_of_one_buy_two_pearls_for_one_and_then_two_silver():
    scene = Scene("gem figure step", at="harbour", top="lake2").commission("lake4").commission("tannery1", pearl=1)
    scene.play("buy gem", "bag 1")
    assert (scene.now["phase"], scene.tally["silver"]) == ("act", 4)
    scene.play("buy figure", "bag 1")
    assert scene.tally["silver"] == 2
    assert scene.now["mats"][0]["bags"][0]["has"]["pearl"] == 2
    assert scene.legal("buy") == []


def test_the_library_commission_pays_four_gold_and_a_silver_and_its_gemstones_go_back():
    scene = Scene(at="library").commission("library3", pearl=1, amber=1, sapphire=2)
    now = scene.play("deliver 1").now
    assert scene.tally == {"nobility": 0, "gold": 4, "silver": 6}
    assert now["stock"] == {"pearl": 6, "amber": 6, "sapphire": 6}
    assert now["mats"][0]["bags"] == [None] * 3
    assert "library3" in now["discards"]


def test_the_seven_is_bought_from_a_noble_for_three_gold():
    scene = Scene(at="palace").purse(gold=3, silver=0).play("ennoble 7")
    assert scene.tally == {"nobility": 7, "gold": 0, "silver": 0}
    assert scene.now["keeps"][5:8] == ["n9", None, "n11"]
    assert scene.now["supply"]["gold"] == 30


def test_the_six_buys_three_amber_at_most_and_so_is_worth_nine():
    scene = Scene(at="palace").purse(gold=3).play("ennoble 6")
    assert scene.tally["nobility"] == 6
    assert scene.commission("lake2", amber=2).tally["nobility"] == 8
    assert scene.commission("mill2", amber=2).tally["nobility"] == 9
