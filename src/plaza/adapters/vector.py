"""A batch as a Gymnasium vector environment, in which the learner has one seat at each table."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from plaza.adapters.arrays import layout_of
from plaza.adapters.batch import Batch, Opponents, Seeds, Step
from plaza.core.errors import OptionError, PlazaError
from plaza.core.extras import require
from plaza.editions.reading import Source

require("rl", "The vector environment", "gymnasium")

from gymnasium import spaces, vector  # noqa: E402

__all__ = ["vector_env"]

Array = NDArray[Any]
Infos = dict[str, Any]


def vector_env(
    name: str,
    size: int,
    players: int | None = None,
    edition: Source = None,
    opponents: Opponents = "random",
    **options: object,
) -> "Tables":
    """Its arguments are `Batch`'s."""
    if opponents is None:
        raise OptionError("Gymnasium has one learner, so it needs opponents. To play every seat, use Batch.")
    return Tables(Batch(name, size, players, edition, opponents, **options))


class Tables(vector.VectorEnv[Array, Array, Array]):
    def __init__(self, batch: Batch) -> None:
        layout = layout_of(batch.game)
        self.batch, self.game, self.num_envs = batch, batch.game, batch.size
        self.metadata = {"autoreset_mode": vector.AutoresetMode.SAME_STEP}
        self.single_observation_space = spaces.Box(layout.low, layout.high, dtype=np.float32)
        self.single_action_space = spaces.Discrete(batch.game.action_count)
        self.observation_space = vector.utils.batch_space(self.single_observation_space, batch.size)
        self.action_space = vector.utils.batch_space(self.single_action_space, batch.size)
        self._now: Step | None = None

    def reset(self, *, seed: Seeds = None, options: Infos | None = None) -> tuple[Array, Infos]:
        self._now = now = self.batch.reset(seed)
        return now.observation, self._infos(now)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Infos]:
        own = np.arange(self.num_envs), self._started().to_move
        self._now = now = self.batch.step(actions)
        infos, ended = self._infos(now), now.terminated | now.truncated
        if ended.any():
            final, seen = np.full(self.num_envs, None), self.batch.final_observations()
            for index in np.flatnonzero(ended):
                final[index] = seen[index, own[1][index]]
            infos |= {"final_obs": final, "_final_obs": ended, "final_info": {}, "_final_info": ended}
        return now.observation, now.rewards[own], now.terminated, now.truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self._started().action_mask.astype(np.bool_)

    def _started(self) -> Step:
        if self._now is None:
            raise PlazaError("The environment has no games yet: call reset() first.")
        return self._now

    def _infos(self, now: Step) -> Infos:
        return {"action_mask": now.action_mask, "_action_mask": np.ones(self.num_envs, np.bool_)}
