"""A bot of your own, for any game. From the checkout: plaza play plague --bots examples.lookahead:Lookahead"""

import random

import plaza


class Lookahead:
    """Imagines a few deals, plays each move out at random in all of them, and takes the one that wins most."""

    def __init__(self, seed: int | None = None, deals: int = 30) -> None:
        self.random = random.Random(seed)
        self.deals = deals

    def choose(self, view: plaza.View) -> str:
        seeds = [self.random.getrandbits(32) for _ in range(self.deals)]
        return max(view.legal_moves(), key=lambda move: sum(self.wins(view, move, seed) for seed in seeds))

    def wins(self, view: plaza.View, move: str, seed: int) -> bool:
        state = view.sample(seed)  # agrees with all that this seat knows, and guesses the rest
        state.play(move)
        state.playout(seed + 1)
        return view.seat in state.winners
