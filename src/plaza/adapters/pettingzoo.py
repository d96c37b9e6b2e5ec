"""Each game as a PettingZoo AEC environment."""

from typing import Any

import numpy as np

from plaza.adapters.arrays import Observation, layout_of
from plaza.adapters.stepping import next_seed
from plaza.core.errors import OptionError, PlazaError, unknown
from plaza.core.extras import require
from plaza.core.game import Game
from plaza.core.randomness import whole_seed
from plaza.core.view import View
from plaza.editions.reading import Source
from plaza.games import load
from plaza.records.match import Match
from plaza.records.record import Record

require("rl", "The PettingZoo environment", "pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # type: ignore[import-untyped]  # noqa: E402

__all__ = ["env"]

RENDER_MODES = ("ansi", "human")


def env(
    name: str, players: int | None = None, edition: Source = None, render_mode: str | None = None, **options: object
) -> "Environment":
    """The game that `plaza.load` would give, with seat N as the agent `player_N`."""
    return Environment(load(name, players, edition, **options), render_mode)


class Environment(AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """It checks its own calls and actions, so it needs none of PettingZoo's wrappers."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise OptionError(unknown("render mode", render_mode, RENDER_MODES))
        self.game = game
        self.render_mode = render_mode
        layout = layout_of(game)
        self.metadata = {
            "name": f"plaza_{game.name}_v{layout.features.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(game.action_count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(layout.low, layout.high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (game.action_count,), np.int8),
            )
            for agent in self._seats
        }
        self._match: Match | None = None
        self._seed: int | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the next game follows from the last. `options` is ignored: the game's own stay."""
        self._seed = next_seed(self._seed) if seed is None and self._seed is not None else whole_seed(seed)
        self._match = Match(self.game, self._seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on(self._match)

    def step(self, action: Any) -> None:
        match = self._started()
        if match.state.to_move is not None:
            match.play(self.game.move_of(action.tolist() if isinstance(action, np.ndarray) else action))
            self._move_on(match)
        elif not self.agents:
            raise PlazaError("The game is over and every agent has left: call reset() for another.")
        elif action is not None:
            raise PlazaError(f"The game is over, so the only action left to {self.agent_selection} is None.")
        else:
            self._was_dead_step(None)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._started()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._started()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        return layout_of(self.game).observe(self.game.view_of(self._started().state, self._seat_of(agent)))

    def view(self, agent: str) -> View:
        """What the agent knows, so that one of Plaza's bots can play its seat."""
        return self._started().state.view(self._seat_of(agent))

    @property
    def record(self) -> Record:
        """The game so far, secrets included."""
        return self._started().record

    def render(self) -> str | None:
        """The table as the selected agent sees it: printed in `human` mode, and returned in `ansi`."""
        if self.render_mode is None:
            raise PlazaError("To render, make the environment with render_mode='ansi' or 'human'.")
        self._started()
        text = str(self.view(self.agent_selection))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo wants a `close` beside every `render`."""

    def _started(self) -> Match:
        if self._match is None:
            raise PlazaError("The environment has no game yet: call reset() first.")
        return self._match

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise PlazaError(unknown("agent", agent, self.possible_agents))
        return self._seats[agent]

    def _move_on(self, match: Match) -> None:
        state = match.state
        if (seat := state.to_move) is not None:
            self.agent_selection = self.possible_agents[seat]
        else:
            self.rewards = dict(zip(self.agents, state.payoffs(), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not state.hit_limit)
            self.truncations = dict.fromkeys(self.agents, state.hit_limit)
        if self.render_mode == "human":
            self.render()
