"""The fullest positions of bots' games, and what a page gets wrong in drawing one."""

import functools

import plaza
from tests.support.browser import script
from tests.support.play import played, states_of

GAMES = 12
SMALLEST_TARGET = 24


def _offers(now, controls):
    return sum(offer["usual"] for offer in controls["offers"]) + len(controls.get("barred", ()))


def _rivals_piles(now):
    return max(len(piles) for seat, piles in enumerate(now["piles"]) if seat != now["seat"])


def _jobs(society):
    return len({card.rstrip("0123456789-") for card in society["cards"]})


# How full a position is, in each way that it can be, from the mover's view and controls.
FULLNESS = {
    "plague": {
        "piles": lambda now, _: (len(now["hand"]) > 2) * (_rivals_piles(now) * 9 + len(now["trick"])),
        "hand": lambda now, _: len(now["hand"]) * 9 + len(now["trick"]),
        "answers": lambda _, controls: len(controls.get("answers", ())),
    },
    "plato3000": {
        "discards": lambda now, _: (now["phase"] != "sift") * max(map(len, now["discards"].values())),
        "societies": lambda now, _: (now["phase"] != "sift") * max(map(_jobs, now["societies"])),
        "plays": lambda now, controls: (
            len({play["label"] for play in controls.get("plays", ())}) * 9 + len(now["hand"])
        ),
        "research": lambda now, _: len(now["viewed"]) * 30 + len(now["hand"]),
    },
    "plethora": {
        "offers": _offers,
        "drawn": lambda now, _: len(now["drawn"]) * 9 + sum(map(bool, now["mats"][now["seat"]]["bags"])),
    },
}


@functools.cache
def fullest(name, players, **options):
    """For each kind of fullness, a record that stops there."""
    game, best = plaza.load(name, players, **options), {}
    names = [f"Seat {seat}" for seat in range(players)]
    for seed in range(GAMES if name == "plague" else GAMES // 3):
        record = played(game, seed, slips=0.15)
        for upto, state in enumerate(states_of(record)):
            if state.to_move not in (None, plaza.CHANCE) and len(state.legal_actions()) > 1:
                view = state.view(state.to_move)
                now, controls = view.as_dict(), game.words.controls(view, names)
                for kind, fullness in FULLNESS[name].items():
                    best[kind] = max(best.get(kind, (-1,)), (fullness(now, controls), -upto, seed, record))
    return {kind: plaza.Record(game, record.moves[:-back]) for kind, (_, back, _, record) in best.items()}


def faults_of(page):
    """What is clipped, covered, off the screen or too small to touch."""
    page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }")
    return page.evaluate(script("sweep"), SMALLEST_TARGET)
