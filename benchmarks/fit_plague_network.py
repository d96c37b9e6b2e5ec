"""Fits the network with which a search plays its own cards in Plague, and writes the game's network.json.

One seat plays rounds against the rules of thumb, and at each choice every card is played out on the true deal.

python benchmarks/fit_plague_network.py [--generations 12]
"""

import math
import random
from collections.abc import Iterator

from learning import Choice, Learner, arguments, improve
from librt.random import Random

import plaza
from plaza.bots.rollouts import roll_out
from plaza.core.actions import Actions
from plaza.core.bits import members_of
from plaza.core.network import Network
from plaza.core.seats import CHANCE, NOBODY
from plaza.games import game_class
from plaza.games.plague.cues import CardSense
from plaza.games.plague.table import PLAY

FILE = game_class("plague").folder() / "network.json"
TABLES = (4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 5, 2, 6)  # one network serves all, with the usual table counting most
WANDER = 0.05  # how often the learner plays on with any card, to meet the positions that a search tries
BLUR = 5.0  # VP: a narrow win or loss counts for less, which takes out much of the luck
HEED = 0.05  # in the chance of winning the round


def margin(state: plaza.State, seat: int) -> int:
    vp = list(state.table.total_vp)
    return vp.pop(seat) - max(vp)


def choices(network: Network | None, seed: int) -> Iterator[Choice]:
    """The learner's choices without end. With no network yet, it plays by the rules of thumb."""
    dice, rng, buffer = random.Random(seed), Random(seed), Actions()
    games = [plaza.load("plague", players, rounds_to_win=1) for players in TABLES]
    views = [game.new_state().view(None) for game in games]
    for game in games:
        game.heuristic.network = network or Network([], [])
    while True:
        view = dice.choice(views)
        state, heuristic, seat = view.game.new_state(), view.game.heuristic, dice.randrange(view.game.players)
        while (mover := state.mover) != NOBODY:
            if mover == CHANCE:
                state.advance(state.random_chance(rng, buffer))
                continue
            action = (heuristic.choose_well if network and mover == seat else heuristic.choose)(state, rng, buffer)
            if mover == seat and state.table.phase == PLAY and len(cards := members_of(state.choices)) > 1:
                sense, choice = CardSense(heuristic.appraisal(state), heuristic.network), []
                for card in cards:
                    end = state.fork()
                    end.advance(card)
                    roll_out(heuristic, end, view, seat if network else NOBODY, 0, buffer)
                    choice.append((sense.rows(card), 1 / (1 + math.exp(-(margin(end, seat) + 0.5) / BLUR))))
                yield choice
                if dice.random() < WANDER:
                    action = dice.choice(cards)
            state.advance(action)


def levels_of_cues(game: plaza.Game) -> int:
    state = plaza.Match(game, 1).state
    sense = CardSense(game.heuristic.appraisal(state), Network([], []))
    sense.rows(state.legal_actions()[0])
    return sense.cues.levels


def share_won(game: plaza.Game, network: Network, rounds: int) -> float:
    """The network alone, on deals that it never learns from."""
    game.heuristic.network = network
    view, buffer, won = game.new_state().view(None), Actions(), 0
    for deal in range(rounds):
        state, seat = game.new_state(), deal % game.players
        roll_out(game.heuristic, state, view, seat, deal * 100, buffer)
        won += margin(state, seat) >= 0
    return won / rounds


def main() -> None:
    args = arguments(__doc__, lessons=50)
    game = plaza.load("plague", rounds_to_win=1)
    learner = Learner(levels_of_cues(game), HEED, args.seed)
    for generation, network in enumerate(improve(learner, choices, args.generations, args.lessons, FILE)):
        print(f"generation {generation}: wins {share_won(game, network, 40_000):.1%} of rounds of four", flush=True)


if __name__ == "__main__":
    main()
