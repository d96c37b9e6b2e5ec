"""Samples for a game that gives only its rules: replay what a seat saw, with a guess for each word that it did not.

Where fresh guesses often fit, they are drawn until one does, which follows the odds. Where they seldom do, as late in
a hand of cards, guesses are mended until they fit, and more samples come from small changes to those. That follows
the odds only roughly. Neither way reads anything into the other seats' choices.
"""

import math
import random
from dataclasses import dataclass
from typing import TYPE_CHECKING

from plaza.core.bits import only
from plaza.core.history import action_in, entry_of, is_veiled, mover_in, witnesses_in
from plaza.core.seats import CHANCE, EVERYONE, NOBODY
from plaza.plugins.engine import PluginState, PluginView
from plaza.plugins.vetting import RulesError, vetted_view

if TYPE_CHECKING:
    from plaza.plugins.game import PluginGame

TRIALS = 24  # of fresh guesses, to find how often they fit
ENOUGH_FIT = 3
WORLDS = 64  # kept for a view whose guesses must be mended
MENDED = 2  # of those are found afresh, and each other one is a few changes away from an earlier one
CHANGES = 16
PATIENCE = 400  # changes that get no further, before mending starts again
MOST_CHANGES = 30_000
STRIDE = 16  # moves between kept positions, from which a change is replayed


@dataclass
class World:
    """A replay, as far as it agrees with the view."""

    state: PluginState
    story: list[int]  # history entries, none of them veiled
    odds: list[float]  # the logarithm of each move's probability
    marks: list[PluginState]  # the position before each STRIDE-th move
    fits: bool = False
    likelihood: float = 0.0  # the logarithm of the odds of all that the seat saw chance do, given the guesses


class Imagination:
    """One view's samples. What it keeps follows from the view alone, so a seed always gives the same sample."""

    def __init__(self, game: "PluginGame", view: PluginView) -> None:
        self.game, self.known, self.viewer, self.seat = game, view.known, view.viewer, view.seat
        self.position = view.mover, view.legal, view.sight
        self.veils = list(game.notation.veils)
        self.hidden = [index for index, entry in enumerate(self.known) if is_veiled(entry)]
        self.worlds: dict[int, World] = {}
        rng = random.Random(0)
        self.start = self._replay(World(game.new_state(), [], [], []), None, rng, upto=min(self.hidden, default=None))
        trials = [self._replay(self.start, None, rng) for _ in range(TRIALS if self.hidden else 0)]
        fitting = [world.likelihood for world in trials if world.fits]
        self.likeliest = max(fitting, default=0.0)
        self.fits_often = sum(math.exp(each - self.likeliest) for each in fitting) >= ENOUGH_FIT

    def sample(self, rng: random.Random) -> PluginState:
        if self.fits_often:
            world = self._replay(self.start, None, rng)
            while not (world.fits and rng.random() < math.exp(min(0.0, world.likelihood - self.likeliest))):
                world = self._replay(self.start, None, rng)
            state = world.state
        elif self.hidden:
            world = self._world(rng.randrange(WORLDS))
            state = world.state.fork()
        elif self.start.fits:
            world, state = self.start, self.start.state.fork()
        else:
            raise RulesError("The same moves gave another position. Whatever is random must be a move of chance.")
        state.invented = world.story
        return state

    def _replay(
        self, start: World, guesses: dict[int, int] | None, rng: random.Random, upto: int | None = None
    ) -> World:
        """Go on from `start`. A hidden move with no guess, or with one that is not legal, is drawn by its odds.

        Without `guesses` the world will not be changed, so no marks are kept.
        """
        world = World(start.state.fork(), start.story[:], start.odds[:], start.marks[:])
        state, marking, guesses = world.state, guesses is not None, guesses or {}
        for index in range(len(world.story), len(self.known) if upto is None else upto):
            entry, ways, mover = self.known[index], state.ways, state.mover
            if marking and (index - self.hidden[0]) // STRIDE == len(world.marks):
                world.marks.append(state.fork())
            action = action_in(entry)
            if is_veiled(entry):
                options = [each for each in sorted(ways) if self.veils[each] == action]
                weights = [ways[each] for each in options]
                if options:
                    action = guesses[index] if guesses.get(index) in options else rng.choices(options, weights)[0]
            else:
                weights = [ways[action]] if action in ways else []
            if mover != mover_in(entry) or not weights or not self._agrees(entry, seats := state.witnesses(action)):
                return world
            if mover == CHANCE:
                total = sum(ways.values())
                world.likelihood += math.log(sum(weights) / total)
                world.odds.append(math.log(ways[action] / total))
            else:
                world.odds.append(-math.log(len(weights)))
            world.story.append(entry_of(mover, action, seats))
            state.advance(action)
        if upto is None:
            legal = sorted(state.ways) if state.mover == self.viewer else []
            world.fits = (state.mover, legal, vetted_view(state.rules, self.seat)) == self.position
        return world

    def _agrees(self, entry: int, seats: int) -> bool:
        """Whether the viewer would have seen as much of the move as it did."""
        if self.position[0] == NOBODY or witnesses_in(entry) == EVERYONE:
            return self.position[0] == NOBODY or seats == EVERYONE
        return seats != EVERYONE and bool(seats & only(self.viewer)) != is_veiled(entry)

    # Where fresh guesses seldom fit.

    def _world(self, number: int) -> World:
        if number not in self.worlds:
            rng, earlier = random.Random(number), (number - MENDED) // 2
            self.worlds[number] = self._mended(rng) if earlier < 0 else self._stirred(self._world(earlier), rng)
        return self.worlds[number]

    def _mended(self, rng: random.Random) -> World:
        """Keeps each change with which the replay gets no less far."""
        world, stuck, patience = self._replay(self.start, {}, rng), 0, PATIENCE
        for _ in range(MOST_CHANGES):
            if world.fits:
                return world
            changed = self._changed(world, rng)
            stuck = 0 if len(changed.story) > len(world.story) else stuck + 1
            if len(changed.story) >= len(world.story):
                world = changed
            if stuck > patience and not world.fits:
                world, stuck, patience = self._replay(self.start, {}, rng), 0, 2 * patience
        raise RulesError(
            f"No way was found in which the {len(self.hidden)} hidden words could lead to this view. Either it shows "
            "what no move has shown, or the game needs imagine() to guess them."
        )

    def _stirred(self, world: World, rng: random.Random) -> World:
        """Metropolis's rule, so that likelier worlds are met more often."""
        for _ in range(CHANGES):
            changed = self._changed(world, rng)
            if changed.fits and rng.random() < math.exp(min(0.0, sum(changed.odds) - sum(world.odds))):
                world = changed
        return world

    def _changed(self, world: World, rng: random.Random) -> World:
        """With another word for one guess. A guess that has that word already usually takes this one's in return."""
        guesses = {index: action_in(world.story[index]) for index in self.hidden if index < len(world.story)}
        if not guesses:
            return self._replay(self.start, {}, rng)
        places = list(guesses)
        word_at = {index: self._word(action) for index, action in guesses.items()}
        latest = 2 << rng.randrange(len(places).bit_length())  # in a long game, older rounds seldom matter
        place = rng.choice(places if rng.random() < 0.5 else places[-latest:])
        word = rng.choice(list(self._words_for(place)))
        if len(world.story) < len(self.known) and not is_veiled(stop := self.known[len(world.story)]):
            # The card that could not be played, or dealt, is likely to be in the wrong hand.
            wanted, draw = self._word(action_in(stop)), rng.random()
            holders = [index for index in places if word_at[index] == wanted]
            if draw < 0.4 and wanted in self._words_for(place):
                word = wanted
            elif draw < 0.7 and holders:
                place = rng.choice(holders)
                word = rng.choice(list(self._words_for(place)))
        changes = {place: word}
        if (holders := [index for index in places if word_at[index] == word]) and rng.random() < 0.8:
            changes.setdefault(holders[-1] if rng.random() < 0.5 else rng.choice(holders), word_at[place])
        guesses |= {index: self._words_for(index).get(word, guesses[index]) for index, word in changes.items()}
        mark = (min(changes) - self.hidden[0]) // STRIDE
        done = self.hidden[0] + mark * STRIDE
        return self._replay(
            World(world.marks[mark], world.story[:done], world.odds[:done], world.marks[: mark + 1]), guesses, rng
        )

    def _word(self, action: int) -> str:
        return self.game.notation.names[action].rpartition(" ")[2]

    def _words_for(self, index: int) -> dict[str, int]:
        return self.game.last_words[action_in(self.known[index])]


def imagined_by_author(game: "PluginGame", view: PluginView, rng: random.Random) -> PluginState:
    state = PluginState(game, game.opening())
    state.rules.imagine(view, rng)
    for entry in view.known:
        state.note_turn(mover_in(entry))
        state.note_move(mover_in(entry))
    state.settle()
    if state.mover != view.mover or (view.legal and state.legal_actions() != view.legal):
        raise RulesError("imagine() gave a position with another mover, or other legal moves, than the view has.")
    return state
