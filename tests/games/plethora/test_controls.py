import plaza
from tests.games.plethora.scenes import Scene
from tests.support.play import played, states_of


def usual(scene, kind):
    return [offer for offer in scene.controls["offers"] if offer["kind"] == kind and offer["usual"]]


def test_every_gesture_is_legal_and_ends_where_it_says():
    record, kinds = played(plaza.load("plethora", turn_limit=50), seed=2, slips=0.1), set()
    for state in states_of(record):
        if (seat := state.to_move) in (None, plaza.CHANCE):
            continue
        controls = record.game.words.controls(state.view(seat), [])
        routes = [(place, route) for place, ways in controls.get("routes", {}).items() for route in ways]
        for place, gesture in [*routes, *((None, offer) for offer in controls["offers"])]:
            after = state.copy()
            for move in gesture["moves"]:
                after.play(move)
            kinds.add(gesture.get("kind"))
            assert state.table.dice.left - after.table.dice.left == (
                3 if "all" in gesture["dice"] else len(gesture["dice"])
            )
            assert place in (None, record.game.box.places[after.table.mats[seat].place].id)
        single = {route["moves"][0] for _, route in routes if len(route["moves"]) == 1}
        assert {move for move in state.legal_moves() if move.startswith("move") and not move.endswith(" all")} <= single
    assert kinds >= {"buy", "deliver", "rendezvous", "commission", "collect", "forfeit"}


def test_one_touch_buys_two_pearls_with_two_dice():
    scene = Scene(at="harbour", top="lake2").commission("library1").commission("tannery1", pearl=1)
    two, one = usual(scene, "buy")
    assert (two["label"], two["result"]) == ("Buy 2 pearls for 3 silver", "fills bag 1")
    assert two["moves"] == ["buy gem", "bag 1", "buy figure", "bag 1"]
    assert (one["label"], one["result"]) == ("Buy 1 pearl for 1 silver", "into bag 1")


def test_buttons_state_the_real_result():
    scene = Scene(at="tannery").commission("tannery1", pearl=1).purse(silver=6)
    assert usual(scene, "deliver")[0]["result"] == "+1 gold, +2 silver, 2 lost to the limit"
    assert usual(scene.put("weaver"), "collect")[0]["result"] == "+2 silver, 1 left on the tile"


def test_all_three_dice_are_offered_only_where_no_one_die_does_the_job():
    def dice_offered(scene):
        controls = scene.controls
        gestures = [*controls["offers"], *(route for ways in controls["routes"].values() for route in ways)]
        return {gesture["moves"][0].split()[0] for gesture in gestures if gesture["dice"] == ["all"]}

    assert dice_offered(Scene("step gem figure", at="weaver")) == set()
    assert dice_offered(Scene("step step gem", at="weaver")) == {"collect"}
    assert dice_offered(Scene("gem gem gem", at="harbour").commission("library1")) == {"move"}
    assert dice_offered(Scene("step step stride", at="harbour").commission("library1")) == {"buy"}


def test_ending_warns_of_a_delivery_in_reach_and_of_the_end_of_the_game():
    scene = Scene(at="quarry").commission("tannery1", pearl=1)
    assert scene.controls["end"]["warning"] == "You have 3 dice left, which will not keep."
    assert "warning" not in Scene().play("move lake all").controls["end"]
    assert "take you to the Tannery" in scene.put("library").controls["end"]["warning"]
    assert "deliver bag 1 here" in scene.put("tannery").controls["end"]["warning"]
    scene = Scene(at="palace").purse(gold=30).play(*(f"ennoble {keep}" for keep in range(1, 10)))
    assert "the game will end" in scene.controls["keeps"]["10"]["warning"]
    assert "last turn" in scene.play("ennoble 10").controls["end"]["warning"]
