"""Fits the network with which `hard` plays Plato 3000.

The network plays rounds at every seat. At each choice its best moves, and one other, are played out on the true deal.
"""

import random
from collections.abc import Iterator, Sequence
from typing import cast

from librt.random import Random

from plaza.bots.rollouts import roll_out
from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic
from plaza.core.network import Network
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plato3000.bot.expert import SCALE, PlatoExpert
from plaza.games.plato3000.bot.inputs import ROWS
from plaza.games.plato3000.bot.move_ratings import Offers
from plaza.games.plato3000.game import Plato3000
from plaza.games.plato3000.rules.state import PlatoState
from training.common import arguments, load, played_out
from training.learning import BATCH, BLANK, Choice, Learner, improve

FILE = Plato3000.fitted_file("network")
TRIED = 3  # of the best moves
WANDER = 0.05  # how often a seat plays on with any of the tried moves, to meet the positions that a search tries
HEED = 0.5 / SCALE


def tables(dice: random.Random) -> list[Plato3000]:
    """One network serves all, with the usual tables counting most. Changed points teach it to read the cards."""
    two, three, four = (load(Plato3000, players, round_limit=1) for players in (2, 3, 4))
    extra = {card["title"]: dice.randrange(4) for card in two.edition["cards"] if card["kind"] == "job"}
    cards = [
        {**card, "points": card["points"] + extra[card["title"]]} if card["kind"] == "job" else dict(card)
        for card in two.edition["cards"]
    ]
    changed = load(Plato3000, dice.choice((2, 3, 4)), {"cards": cards}, round_limit=1)
    doubled = load(Plato3000, dice.choice((2, 3, 4)), decks=2, round_limit=1)
    return 7 * [two] + 3 * [four] + [three, changed, doubled]


def margin(state: PlatoState, seat: int) -> float:
    """The seat's team's points for the round, less the other teams' mean."""
    settings = state.table.settings
    totals: list[int] = [state.table.standings.team_total(team) for team in range(settings.teams)]
    return totals.pop(settings.team_of(seat)) - sum(totals) / len(totals)


def choices(network: Network | None, seed: int) -> Iterator[Choice]:
    """Every seat's choices without end. With no network yet, all play by the rules of thumb."""
    dice, rng, buffer = random.Random(seed), Random(seed), Actions()
    games = tables(dice)
    while True:
        game = dice.choice(games)
        state, expert = game.new_state(), PlatoExpert(game.heuristic, network or BLANK)
        view, player = state.view(None), expert if network else game.heuristic
        while (mover := state.mover) != NOBODY:
            if mover == CHANCE:
                state.advance(state.random_chance(rng, buffer))
                continue
            action = player.choose(state, rng, buffer)
            if expert.is_asked(state) and len(moves := moves_to_try(expert, state, action, dice)) > 1:
                luck, choice = dice.getrandbits(60), []
                for move, cues in moves.items():
                    end = cast(PlatoState, state.fork())
                    end.advance(move)
                    roll_out(player, end, view, NOBODY, luck, buffer)
                    choice.append((cues, margin(end, mover) / (SCALE * expert.unit)))
                yield choice
                if dice.random() < WANDER:
                    action = dice.choice(list(moves))
            state.advance(action)


def moves_to_try(expert: PlatoExpert, state: PlatoState, chosen: int, dice: random.Random) -> dict[int, list[int]]:
    """With their cues."""
    rated: list[tuple[float, int]] = []
    cues: list[list[int]] = []
    expert.rate(state, Actions(), Offers(rated), cues)
    places = sorted(range(len(rated)), key=lambda place: (rated[place][1] != chosen, -rated[place][0], dice.random()))
    places[TRIED:] = dice.sample(places[TRIED:], len(places) > TRIED)
    return {rated[place][1]: cues[place] for place in places}


def mean_margin(game: Plato3000, player: Heuristic, rounds: int) -> float:
    """Against the rules of thumb, on deals that it never learns from."""
    total = 0.0
    for deal in range(rounds):
        team = game.teams[deal % len(game.teams)]
        seats = [player if seat in team else game.heuristic for seat in range(game.players)]
        total += margin(played_out(game.new_state(), seats, Random(deal // len(game.teams))), team[0])
    return total / rounds


def main(words: Sequence[str] | None = None) -> None:
    args = arguments(__doc__, FILE, words, generations=12, lessons=30, batch=BATCH, trials=6000)
    games = [load(Plato3000, players, round_limit=1) for players in (2, 4)]
    for generation, network in enumerate(improve(Learner(ROWS, HEED, args.seed), choices, args)):
        two, four = (mean_margin(game, PlatoExpert(game.heuristic, network), args.trials) for game in games)
        print(f"generation {generation}: {two:+.1f} points a round with two players, {four:+.1f} with four", flush=True)


if __name__ == "__main__":
    main()
