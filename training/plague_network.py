"""Fits the network with which a search plays its own cards in Plague.

One seat plays rounds against the rules of thumb, and at each choice every card is played out on the true deal.
"""

import math
import random
from collections.abc import Iterator, Sequence
from typing import cast

from librt.random import Random

import plaza
from plaza.bots.rollouts import roll_out
from plaza.core.actions import Actions
from plaza.core.bits import members_of
from plaza.core.network import Network
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plague.bot.expert import PlagueExpert
from plaza.games.plague.bot.inputs import CardSense
from plaza.games.plague.game import Plague
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import PLAY
from training.common import arguments, load
from training.learning import BATCH, BLANK, Choice, Learner, improve
from training.plague_weights import lead_of

FILE = Plague.fitted_file("network")
TABLES = (4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 5, 2, 6)  # one network serves all, with the usual table counting most
WANDER = 0.05  # how often the learner plays on with any card, to meet the positions that a search tries
BLUR = 5.0  # VP: a narrow win or loss counts for less, which takes out much of the luck
HEED = 0.05  # in the chance of winning the round


def choices(network: Network | None, seed: int) -> Iterator[Choice]:
    """The learner's choices without end. With no network yet, it plays by the rules of thumb."""
    dice, rng, buffer = random.Random(seed), Random(seed), Actions()
    games = [load(Plague, players, rounds_to_win=1) for players in TABLES]
    while True:
        game = dice.choice(games)
        state, seat, play = game.new_state(), dice.randrange(game.players), game.settings.verbs.play
        view, learner = state.view(None), PlagueExpert(game.heuristic, network) if network else game.heuristic
        while (mover := state.mover) != NOBODY:
            if mover == CHANCE:
                state.advance(state.random_chance(rng, buffer))
                continue
            action = (learner if mover == seat else game.heuristic).choose(state, rng, buffer)
            if mover == seat and state.table.phase == PLAY and len(cards := members_of(state.choices)) > 1:
                sense, choice = CardSense(learner.appraisal(state), network or BLANK), []
                for card in cards:
                    end = cast(PlagueState, state.fork())
                    end.advance(play.of(card))
                    roll_out(learner, end, view, seat, 0, buffer)
                    choice.append((sense.rows(card), 1 / (1 + math.exp(-(lead_of(end, seat) + 0.5) / BLUR))))
                yield choice
                if dice.random() < WANDER:
                    action = play.of(dice.choice(cards))
            state.advance(action)


def levels_of_cues(game: Plague) -> int:
    state = cast(PlagueState, plaza.Match(game, 1).state)
    sense = CardSense(game.heuristic.appraisal(state), BLANK)
    sense.rows(members_of(state.choices)[0])
    return sense.cues.levels


def share_won(game: Plague, network: Network, rounds: int) -> float:
    """The network alone, on deals that it never learns from."""
    expert, view, buffer, won = PlagueExpert(game.heuristic, network), game.new_state().view(None), Actions(), 0
    for deal in range(rounds):
        state, seat = game.new_state(), deal % game.players
        roll_out(expert, state, view, seat, deal * 100, buffer)
        won += lead_of(state, seat) >= 0
    return won / rounds


def main(words: Sequence[str] | None = None) -> None:
    args = arguments(__doc__, FILE, words, generations=12, lessons=50, batch=BATCH, trials=40_000)
    game = load(Plague, rounds_to_win=1)
    for generation, network in enumerate(improve(Learner(levels_of_cues(game), HEED, args.seed), choices, args)):
        won = share_won(game, network, args.trials)
        print(f"generation {generation}: wins {won:.1%} of rounds of four", flush=True)


if __name__ == "__main__":
    main()
