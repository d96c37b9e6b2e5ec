"""Fits the network by which `hard` reads the others' hands in Plato 3000.

Unlike players play single rounds. Each lesson hides one card of a hand among some from the Draw Deck, and the network
learns to tell which it was. It takes about five minutes, and the networks of self-play come first.
"""

import random
from collections.abc import Callable, Sequence

import numpy as np
from librt.random import Random

import plaza
from plaza.core.actions import Actions
from plaza.core.expert import untrained
from plaza.core.heuristic import Heuristic
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plato3000.bot.beliefs import HandReader
from plaza.games.plato3000.bot.tells import TELL_ROWS
from plaza.games.plato3000.game import Plato3000
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import EXPLORE
from plaza.games.plato3000.rules.view import PlatoView
from training.common import arguments
from training.courses import COURSES
from training.learning import Learner, surprise
from training.lessons import Lessons, Notebook

DECOYS = 5
MOST_CUES = 24
UNITS = 32
GAIN = 0.25
REVISITS = 8
RATES = np.linspace(0.006, 0.0002, 12)
SEARCH = 60  # iterations

Player = Callable[[PlatoState], int]


def player(game: Plato3000, dice: random.Random) -> Player:
    rng, buffer = Random(dice.getrandbits(60)), Actions()

    def by(heuristic: Heuristic) -> Player:
        return lambda state: heuristic.choose(state, rng, buffer)

    def level(name: str, **settings: int) -> Player:
        bot = plaza.bot(name, dice.getrandbits(30), **settings)
        return lambda state: game.action_of(bot.choose(state.view(state.mover)))

    kinds = [by(game.expert), level("medium", iterations=SEARCH), by(game.heuristic), level("beginner")]
    return dice.choices(kinds, [10, 5, 3, 2])[0]


def note_hands(notebook: Notebook, game: Plato3000, state: PlatoState, rng: Random) -> None:
    """As the mover reads them."""
    view = state.view(state.mover)
    assert isinstance(view, PlatoView)
    reader = HandReader(view, rng, game.expert, game.heuristic, untrained())
    for seat, (hand, tells) in enumerate(zip(state.hands, reader.tells, strict=True)):
        for card in reader.hidden_cards(state, seat):
            others, cues = hand.copy(), []
            others.remove(card)
            # Drawn from the same cards as the true one was, so that only what the seat did tells them apart.
            pool = state.stock.copy()
            for _ in range(min(DECOYS, pool.size) + 1):
                tells.note_card(card, others)
                cues.append(tells.cues.as_list())
                if pool.size:
                    pool.remove(card := pool.random_card(rng))
            notebook.add(cues, [1.0] + [0.0] * (len(cues) - 1))


def lessons_of(rounds: int, dice: random.Random) -> Lessons:
    notebook, games = Notebook(DECOYS + 1, MOST_CUES), COURSES[Plato3000.name].tables(dice)
    rng, buffer = Random(dice.getrandbits(60)), Actions()
    for _ in range(rounds):
        game = dice.choice(games)
        state, players = game.new_state(), [player(game, dice) for _ in range(game.players)]
        while (mover := state.mover) != NOBODY:
            if state.table.phase == EXPLORE and dice.random() < 1 / (game.players - 1):
                note_hands(notebook, game, state, rng)
            state.step(state.random_chance(rng, buffer) if mover == CHANCE else players[mover](state))
    return notebook.lessons()


def main(words: Sequence[str] | None = None) -> None:
    args = arguments(__doc__, Plato3000.fitted_file("tells"), words, rounds=20_000)
    lessons, rng = lessons_of(args.rounds, random.Random(args.seed)), np.random.default_rng(args.seed)
    learner = Learner(TELL_ROWS, UNITS, surprise, GAIN, args.seed)
    for rate in RATES:
        error = learner.learn(lessons, REVISITS * len(lessons.cues) // len(RATES), rate, rng)
    print(f"{len(lessons.cues):,} cards: error {error:.4f}, where guessing has about {np.log(DECOYS + 1):.4f}")
    args.out.write_text(learner.as_json())


if __name__ == "__main__":
    main()
