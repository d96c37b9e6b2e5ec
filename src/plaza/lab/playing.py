"""Plays the games of a job. A game depends only on the job and its number, whichever process plays it."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plaza.bots.visitors import BotError, checked_choice
from plaza.core.game import Game
from plaza.core.history import action_in
from plaza.core.randomness import mix
from plaza.core.state import State
from plaza.core.stats import Counts, Stats, Step
from plaza.core.view import View
from plaza.lab.lineups import Lineup, make_bot
from plaza.records.match import Match
from plaza.records.record import Record


class BotFailure(BotError):
    """A bot raised or chose an illegal move. `record` is its game so far."""

    def __init__(self, message: str, record: Record) -> None:
        super().__init__(message)
        self.record = record

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.record)


@dataclass(frozen=True)
class Job:
    """Every game has a deal of its own, so games are independent. Paired variants share each deal."""

    variants: tuple[Game, ...]
    lineup: Lineup
    seed: int
    games: int
    paired: bool = True

    def seed_of(self, variant: int, index: int) -> int:
        """At most 15 digits, which is all that a spreadsheet keeps."""
        return mix(mix(self.seed, 0 if self.paired else variant), index) % 10**15


class Guide:
    """A game's `Stats`, with each move's words and kind worked out once."""

    def __init__(self, game: Game) -> None:
        self.stats: Stats = game.part("stats").STATS(game)
        self.words = [name.split() for name in game.notation.names]
        self.kinds = [self.stats.kind_of(words) for words in self.words[: game.action_count]]
        self.families: defaultdict[tuple[str, str], list[str]] = defaultdict(list)  # of each pack's card
        for pack in self.stats.packs():
            for family, cards in pack.families.items():
                for card in cards:
                    self.families[pack.title, card].append(family)


guide_to = functools.lru_cache(maxsize=64)(Guide)


class Playing:
    """One game, a decision at a time."""

    def __init__(self, job: Job, variant: int, index: int) -> None:
        self.index, self.seed = index, job.seed_of(variant, index)
        self.game = job.variants[variant]
        self.guide = guide_to(self.game)
        self.names = job.lineup.seated(index)
        # 31 bits suit every library that a user's bot may seed, and do not give the deal away.
        self.bots = [make_bot(name, mix(self.seed, -1 - seat) % 2**31) for seat, name in enumerate(self.names)]
        self.match = Match(self.game, self.seed)
        self.decisions = 0
        self.offered: Counter[str] = Counter()  # kinds of move, in decisions with a choice of kinds
        self.chosen: Counter[str] = Counter()

    def decide(self) -> bool:
        """Make the next decision. False once the game is over."""
        state = self.match.state
        if (seat := state.to_move) is None:
            return False
        view = state.view(seat)
        kinds = {self.guide.kinds[action] for action in view.legal}
        move = self.choice(seat, view)
        if len(kinds) > 1:
            self.offered.update(kinds)
            self.chosen[self.guide.kinds[self.game.action_of(move)]] += 1
        self.match.play(move)
        self.decisions += 1
        return True

    def finish(self) -> "Outcome":
        while self.decide():
            pass
        return Outcome(self)

    def choice(self, seat: int, view: View) -> str:
        try:
            return checked_choice(self.names[seat], self.bots[seat], view)
        except BotError as error:
            raise BotFailure(f"In game {self.index + 1}: {error}", self.match.record) from error


class Outcome:
    """What came of a finished game."""

    def __init__(self, playing: Playing) -> None:
        self.playing, self.game, self.state = playing, playing.game, playing.match.state
        self.actions = [action_in(entry) for entry in self.state.past]
        self.turns, self.rounds = self.state.turn_number(), self.state.round_number() + 1
        self.winning_teams = [team for team in self.game.teams if team[0] in self.state.winners]
        best, second = sorted(self._scores(self.state), reverse=True)[:2]
        self.top_score, self.margin = best, best - second
        self.comeback: bool | None = None  # None where no team led alone at halfway
        self.counts: Counts = playing.guide.stats.count(self._steps())

    def _scores(self, state: State) -> list[int]:
        return [state.score(team[0]) for team in self.game.teams]

    def _steps(self) -> Iterator[Step]:
        state, words = self.game.new_state(), self.playing.guide.words
        before_halfway = True
        for action in self.actions:
            if before_halfway and 2 * state.turn_number() >= self.turns:
                before_halfway, scores = False, self._scores(state)
                if scores.count(max(scores)) == 1:
                    self.comeback = self.game.teams[scores.index(max(scores))] not in self.winning_teams
            yield state, words[action]
            state.advance(action)
