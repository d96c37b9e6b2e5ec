"""A short game and a lesson of each kind, from the lobby to the end."""

import pytest

from tests.engines.player import NARROW, WIDE

pytestmark = pytest.mark.timeout(1800)

OFFERED = '[data-moves]:not([data-moves=""], [aria-disabled="true"])'
SHORT = {
    "plague": {"rounds_to_win": 1},
    "plato3000": {"target": 10, "round_limit": 1},
    "plethora": {"turn_limit": 4},
}
# What a plain player touches next: the first of these that is there.
HABITS = {
    "plague": [f"dialog {OFFERED}", f"#stage {OFFERED}"],
    "plato3000": [
        ".actions .primary",
        ".viewed .card.live",
        f".actions {OFFERED}",
        ".discard .card.live:last-child",
        ".hand .card:last-child",
    ],
    "plethora": [f"dialog {OFFERED}", f".callout {OFFERED}", f".place{OFFERED}", f"#stage {OFFERED}:not(.die)"],
}
HINT, RESULT, FINISHED = ".tool[data-key=hint]", "dialog .laurel", "dialog a.primary"


def sit_down(player, game, size):
    plan = {"seats": ["human", "easy", *["easy"] * (game == "plague")], "options": SHORT[game], "shuffle": False}
    player.open("", size, game=game, **{f"plan.{game}": plan})
    player.until(lambda: player.has(".setup .play"), "the lobby")
    player.photograph("lobby")
    player.go_to_a_table(".setup .play")


def play_until(player, game, selector):
    for _ in range(1000):
        player.until(
            lambda: player.has(selector) or player.follow(["dialog:not(:has(.laurel)) .primary", *HABITS[game]]),
            "something to touch",
        )
        player.until(lambda: player.has("#stage:not([data-busy]), dialog"), "the move to be shown")
        if player.has(selector):
            return
    pytest.fail(f"Stuck at: {player.text('#prompt')}")


@pytest.mark.parametrize("game", SHORT)
def test_a_game_with_a_hint(player, game):
    sit_down(player, game, WIDE if game == "plethora" else NARROW)
    play_until(player, game, f"body:has({HINT}):not(:has([data-busy], dialog, .drawn-cards [data-moves]))")
    # On a busy machine a hint may time out, and a player would ask again.
    player.until(lambda: player.has("#advice small") or (not player.has("#advice p") and player.press(HINT)), "a hint")
    player.see_the_light()
    assert player.run("return [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]") == [
        0,
        0,
    ]
    play_until(player, game, RESULT)
    assert player.has("dialog .won")


@pytest.mark.parametrize("game", SHORT)
def test_the_first_lesson(player, game):
    player.open("", NARROW if game == "plethora" else WIDE, game=game)
    player.go_to_a_table("#lessons a")
    seen = set()

    def step():
        if player.has(FINISHED):
            return True
        if player.has("dialog") and not player.controls("dialog [data-moves]", lit=True):
            return player.follow(["dialog .primary", "dialog .dialog-close"])
        for kind in ("g", "button"):
            if kind not in seen and not player.has("[data-busy]") and player.controls(f"{kind}[data-moves]", lit=True):
                player.see_the_light()
                seen.add(kind)
        lit = ["dialog [data-moves]", ":is(.button, .offer)[data-moves]", "[data-moves]:not([aria-pressed=true])"]
        return player.follow(lit, lit=True) or player.follow([".coach button.primary", ".coach button"])

    for _ in range(300):
        player.until(step, "the lesson to go on")
        if player.has(FINISHED):
            break
    assert player.has(FINISHED), player.text(".coach")
    assert "g" in seen if game == "plethora" else seen


def test_the_workshop(player, request):
    player.open("workshop.html?game=plethora")
    player.until(lambda: player.has(".preview .card"), "the drawn card")
    player.driver.find_element("css selector", ".cells input[name=gold]").send_keys("7")
    player.until(lambda: "lake1: gold" in player.text(".changes"), "the change")
    if request.node.callspec.params["host"] == "static":  # a server would want its token
        player.driver.find_element("css selector", "[name=games]").send_keys("30")
        player.press("#bench .primary")
        player.until(lambda: "Finished: 30 games" in player.text("#bench"), "the test")
