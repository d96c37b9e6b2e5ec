"""Fits the network with which `hard` plays Plato 3000, and writes the game's network.json.

The network plays rounds at every seat. At each choice its best moves, and one other, are played out on the true deal.

python benchmarks/fit_plato3000_network.py [--generations 12]
"""

import random
from collections.abc import Iterator

from learning import Choice, Learner, arguments, improve
from librt.random import Random

import plaza
from plaza.bots.rollouts import roll_out
from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic
from plaza.core.network import Network
from plaza.core.seats import CHANCE, NOBODY
from plaza.games import game_class
from plaza.games.plato3000.advice import Offers
from plaza.games.plato3000.cues import ROWS
from plaza.games.plato3000.expert import SCALE, PlatoExpert

FILE = game_class("plato3000").folder() / "network.json"
TRIED = 3  # of the best moves
WANDER = 0.05  # how often a seat plays on with any of the tried moves, to meet the positions that a search tries
HEED = 0.5 / SCALE


def tables(dice: random.Random) -> list[plaza.Game]:
    """One network serves all, with the usual tables counting most. Changed points teach it to read the cards."""
    two, three, four = (plaza.load("plato3000", players, round_limit=1) for players in (2, 3, 4))
    extra = {card["title"]: dice.randrange(4) for card in two.edition["cards"] if card["kind"] == "job"}
    cards = [
        {**card, "points": card["points"] + extra[card["title"]]} if card["kind"] == "job" else dict(card)
        for card in two.edition["cards"]
    ]
    changed = plaza.load("plato3000", dice.choice((2, 3, 4)), {"cards": cards}, round_limit=1)
    doubled = plaza.load("plato3000", dice.choice((2, 3, 4)), decks=2, round_limit=1)
    return 7 * [two] + 3 * [four] + [three, changed, doubled]


def margin(state: plaza.State, seat: int) -> float:
    """The seat's team's points for the round, less the other teams' mean."""
    game = state.game
    totals = [state.table.standings.team_total(team) for team in range(len(game.teams))]
    return totals.pop(game.settings.team_of(seat)) - sum(totals) / len(totals)


def choices(network: Network | None, seed: int) -> Iterator[Choice]:
    """Every seat's choices without end. With no network yet, all play by the rules of thumb."""
    dice, rng, buffer = random.Random(seed), Random(seed), Actions()
    views = [game.new_state().view(None) for game in tables(dice)]
    while True:
        view = dice.choice(views)
        state, expert = view.game.new_state(), PlatoExpert(view.game.heuristic, network or Network([], []))
        player = expert if network else expert.basics
        while (mover := state.mover) != NOBODY:
            if mover == CHANCE:
                state.advance(state.random_chance(rng, buffer))
                continue
            action = player.choose(state, rng, buffer)
            if expert.is_asked(state) and len(moves := moves_to_try(expert, state, action, dice)) > 1:
                luck, choice = dice.getrandbits(60), []
                for move, cues in moves.items():
                    end = state.fork()
                    end.advance(move)
                    roll_out(player, end, view, NOBODY, luck, buffer)
                    choice.append((cues, margin(end, mover) / (SCALE * expert.basics.unit)))
                yield choice
                if dice.random() < WANDER:
                    action = dice.choice(list(moves))
            state.advance(action)


def moves_to_try(expert: PlatoExpert, state: plaza.State, chosen: int, dice: random.Random) -> dict[int, list[int]]:
    """With their cues."""
    rated, cues = [], []
    expert.rate(state, Actions(), Offers(rated), cues)
    places = sorted(range(len(rated)), key=lambda place: (rated[place][1] != chosen, -rated[place][0], dice.random()))
    places[TRIED:] = dice.sample(places[TRIED:], len(places) > TRIED)
    return {rated[place][1]: cues[place] for place in places}


def mean_margin(game: plaza.Game, player: Heuristic, rounds: int) -> float:
    """Against the rules of thumb, on deals that it never learns from."""
    buffer, total = Actions(), 0.0
    for deal in range(rounds):
        state, rng, team = game.new_state(), Random(deal // len(game.teams)), game.teams[deal % len(game.teams)]
        while (mover := state.mover) != NOBODY:
            side = player if mover in team else game.heuristic
            state.advance(state.random_chance(rng, buffer) if mover == CHANCE else side.choose(state, rng, buffer))
        total += margin(state, team[0])
    return total / rounds


def main() -> None:
    args = arguments(__doc__, lessons=30)
    games = [plaza.load("plato3000", players, round_limit=1) for players in (2, 4)]
    learner = Learner(ROWS, HEED, args.seed)
    for generation, network in enumerate(improve(learner, choices, args.generations, args.lessons, FILE)):
        two, four = (mean_margin(game, PlatoExpert(game.heuristic, network), 6000) for game in games)
        print(f"generation {generation}: {two:+.1f} points a round with two players, {four:+.1f} with four", flush=True)


if __name__ == "__main__":
    main()
