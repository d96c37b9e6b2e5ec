"""Rounds of self-play against a league, and the lessons that they give.

The expert of expert iteration is here a one-move search on the true deal: the best-rated moves are each played on a
few turns with the same luck, and judged by the value network. The true deal is a perfect guess at the hidden cards,
whoever holds them, and many cheap searches teach more than a few long ones.
"""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from librt.random import Random

import plaza
from plaza.bots.rollouts import roll_out
from plaza.core.actions import Actions
from plaza.core.expert import WIDTH, Expert, shares_of, untrained
from plaza.core.heuristic import Careless, Heuristic
from plaza.core.network import Network
from plaza.core.seats import CHANCE, NOBODY
from training.common import numbers_in
from training.courses import Course
from training.lessons import Lessons, Notebook

EARLIER = 0.15  # the share of seats that an earlier self plays
STYLES = 4  # at each table, in each batch of rounds
TASTE = 0.4  # the spread of the logarithm by which a style scales each weight of the rules of thumb
SLIPS = 0.1  # of the careless style
APPRENTICE_WANDERING = 0.08  # the rules of thumb are set in their ways
FORESIGHT = 0.75  # the lambda of TD(lambda): how much of a position's target comes from beyond the next position

Networks = Mapping[str, Network]


def networks_in(course: Course, folder: Path) -> Networks:
    return {name: Network(numbers_in(folder / f"{name}.json")) for name in course.shapes}


class Table:
    """Who may sit at one game."""

    def __init__(
        self, course: Course, game: plaza.Game, selves: Sequence[Networks], apprentice: bool, dice: random.Random
    ) -> None:
        self.course, self.game = course, game
        experts = [course.expert(game, networks) for networks in selves]
        self.expert = experts[-1] if experts else course.expert(game, dict.fromkeys(course.shapes, untrained()))
        self.expert.horizon = course.horizon(game) if experts else 1 << 20
        self.learner: Heuristic = game.heuristic if apprentice else self.expert
        self.earlier: Sequence[Heuristic] = (not apprentice and experts[:-1]) or (self.learner,)
        weights = numbers_in(game.fitted_file("weights"))
        tastes = [{name: each * dice.lognormvariate(0, TASTE) for name, each in weights.items()} for _ in range(STYLES)]
        self.styles = [game.heuristic, Careless(game.heuristic, SLIPS), *(course.styled_by(game, t) for t in tastes)]

    def player(self, dice: random.Random) -> Heuristic:
        draw = dice.random() - self.course.styled
        return dice.choice(self.styles) if draw < 0 else dice.choice(self.earlier) if draw < EARLIER else self.learner


class SelfPlay:
    def __init__(self, course: Course, selves: Sequence[Networks], apprentice: bool, seed: int) -> None:
        self.course, self.trained = course, bool(selves)
        self.wandering = APPRENTICE_WANDERING if apprentice else course.wandering
        self.dice, self.rng, self.buffer = random.Random(seed), Random(seed), Actions()
        games = course.tables(self.dice)
        tables = {game: Table(course, game, selves, apprentice, self.dice) for game in dict.fromkeys(games)}
        self.tables = [tables[game] for game in games]
        members = {"policy": WIDTH, "value": games[0].player_counts[-1]}
        self.notebooks = {name: Notebook(members[name], shape.cues) for name, shape in course.shapes.items()}

    def play_round(self) -> None:
        course, dice, rng, buffer = self.course, self.dice, self.rng, self.buffer
        table = dice.choice(self.tables)
        state, players = table.game.new_state(), [table.player(dice) for _ in range(table.game.players)]
        positions: list[tuple[list[list[int]], list[float]]] = []
        while (mover := state.mover) != NOBODY:
            if mover == CHANCE:
                state.advance(state.random_chance(rng, buffer))
                continue
            if players[mover] is table.learner and dice.random() < course.branching:
                self.search(table.expert, players, state)
            turn = state.turn_number()
            if dice.random() < self.wandering:
                buffer.clear()
                table.game.heuristic.candidates(state, buffer)
                state.advance(buffer.pick(rng))
            else:
                players[mover].act(state, rng, buffer)
            if state.to_move is not None and course.is_judged(state, turn):
                seats = table.expert.seat_cues(state)
                positions.append(([cues.as_list() for cues in seats], shares_of([cues.rating() for cues in seats])))
        self.look_back(positions, course.shares(state))

    def search(self, expert: Expert, players: list[Heuristic], state: plaza.State) -> None:
        """The best moves, and one other."""
        rated = expert.rated(state)
        if len(rated) < 2:
            return
        if not self.trained:
            self.dice.shuffle(rated)
        if len(rated) > WIDTH:
            rated[WIDTH - 1 :] = [self.dice.choice(rated[WIDTH - 1 :])]
        luck, results = self.dice.getrandbits(60), []
        team = next(team for team in state.game.teams if state.mover in team)
        for _, action, _ in rated:
            end = state.fork()
            roll_out(expert, players, end, [action], luck, self.buffer)
            shares = self.course.shares(end) if end.mover == NOBODY else shares_of(expert.strengths(end))
            results.append(sum(shares[seat] for seat in team))
        self.notebooks["policy"].add([cues for _, _, cues in rated], results)

    def look_back(self, positions: list[tuple[list[list[int]], list[float]]], target: list[float]) -> None:
        foresight = FORESIGHT if self.trained else 1.0
        for cues, foretold in reversed(positions):
            self.notebooks["value"].add(cues, target)
            target = [foresight * later + (1 - foresight) * now for later, now in zip(target, foretold, strict=True)]


def lessons_from(
    course: Course, selves: Sequence[Path], apprentice: bool, rounds: int, seed: int
) -> dict[str, Lessons]:
    """`selves` are folders of networks, the learner's last."""
    play = SelfPlay(course, [networks_in(course, folder) for folder in selves], apprentice, seed)
    for _ in range(rounds):
        play.play_round()
    return {name: notebook.lessons() for name, notebook in play.notebooks.items()}
