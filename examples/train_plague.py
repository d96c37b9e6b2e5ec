"""Teaches an agent one-round Plague against three `random`, and offers it as a bot. It needs sb3-contrib.

python examples/train_plague.py [--steps 2000000] [--seed 1]    # writes plague_agent.zip here
plaza serve --bot examples.train_plague:Agent
"""

import argparse
import functools
import time
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

import plaza
from plaza.adapters import observe
from plaza.adapters.batch import Batch

WEIGHTS = "plague_agent.zip"
GAMES_AT_ONCE = 256
REPORTS = 10

torch.set_num_threads(1)  # so small a network gains nothing from more
torch.distributions.Distribution.set_default_validate_args(False)


class Tables(VecEnv):
    """A batch as Stable-Baselines3 wants it. The learner has one seat at each table."""

    def __init__(self) -> None:
        self.batch = Batch("plague", GAMES_AT_ONCE, players=4, rounds_to_win=1, opponents="random")
        self.now = self.batch.reset()
        self.results: list[float] = []
        observations = spaces.Box(-np.inf, np.inf, self.now.observation.shape[1:])
        super().__init__(GAMES_AT_ONCE, observations, spaces.Discrete(self.batch.game.action_count))

    def reset(self) -> np.ndarray:
        self.now = self.batch.reset(self._seeds[0])
        return self.now.observation

    def step_async(self, actions: np.ndarray) -> None:
        self.seats = self.now.to_move
        self.now = self.batch.step(actions)

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict]]:
        rewards, ended = self.now.rewards[np.arange(GAMES_AT_ONCE), self.seats], self.now.terminated
        self.results.extend(rewards[ended])
        return self.now.observation, rewards, ended, [{}] * GAMES_AT_ONCE

    def env_method(self, method_name: str, *args: Any, **kwargs: Any) -> np.ndarray:
        return self.now.action_mask  # MaskablePPO asks only for "action_masks"

    # VecEnv requires these too, though a batch has no inner environments to ask.

    def get_attr(self, attr_name: str, indices: Any = None) -> list[None]:
        return [None] * GAMES_AT_ONCE

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise AttributeError(attr_name)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * GAMES_AT_ONCE

    def close(self) -> None:
        pass


def train(steps: int, seed: int) -> None:
    tables = Tables()
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        learning_rate=lambda remaining: 1e-3 * remaining,
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        gamma=1.0,
        gae_lambda=0.8,
        ent_coef=0.005,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    marks = [steps * report // REPORTS for report in range(REPORTS, 0, -1)]

    def report(*_: Any) -> bool:
        if marks and model.num_timesteps >= marks[-1] and (won := tables.results):
            print(f"| {marks.pop():,} | {time.process_time():.0f} | {len(won):,} | {np.mean(won):.1%} |", flush=True)
            won.clear()
        return True

    print("| Steps | CPU seconds | Games | Won |\n|--:|--:|--:|--:|")
    model.learn(steps, callback=report).save(WEIGHTS)


@functools.cache
def trained(weights: str) -> MaskablePPO:
    """A bot may be rebuilt for every game or move, so the file is read once."""
    return MaskablePPO.load(weights, device="cpu")


class Agent:
    """Plays the trained policy's likeliest move, in four-player Plague."""

    def __init__(self, weights: str = WEIGHTS) -> None:
        self.model = trained(weights)

    def choose(self, view: plaza.View) -> str:
        seen = observe(view)
        action, _ = self.model.predict(seen["observation"], action_masks=seen["action_mask"], deterministic=True)
        return view.game.move_of(action)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=2_000_000, help="the learner's moves in all")
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
