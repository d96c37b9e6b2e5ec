"""Teaches an agent one-round Plague against three bots, and offers it as a bot. It needs sb3-contrib.

python examples/train_plague.py [--steps 2000000] [--opponents easy]    # writes plague_agent.zip here
plaza serve --bot examples.train_plague:Agent
"""

import argparse
import functools
import time
from typing import Any

import numpy as np
import torch
from gymnasium.vector import VectorEnv
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

import plaza
from plaza.adapters import observe
from plaza.adapters.vector import vector_env

WEIGHTS = "plague_agent.zip"
GAMES_AT_ONCE = 256
REPORTS = 10

torch.set_num_threads(1)  # so small a network gains nothing from more
torch.distributions.Distribution.set_default_validate_args(False)


class Bridge(VecEnv):
    """Stable-Baselines3 has a vector interface of its own. This offers it a Gymnasium one."""

    def __init__(self, env: VectorEnv) -> None:
        self.env = env
        self.results: list[float] = []
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)

    def reset(self) -> np.ndarray:
        return self.env.reset(seed=self._seeds[0])[0]

    def step_async(self, actions: np.ndarray) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict]]:
        seen, rewards, terminated, truncated, info = self.env.step(self.actions)
        ended = terminated | truncated
        self.results.extend(rewards[ended])
        # A game that a limit ends is paid like any other, so no value is carried past it.
        infos = [{"terminal_observation": info["final_obs"][n]} if end else {} for n, end in enumerate(ended)]
        return seen, rewards, ended, infos

    def env_method(self, method_name: str, *args: Any, **kwargs: Any) -> np.ndarray:
        return getattr(self.env, method_name)(*args, **kwargs)  # MaskablePPO asks for "action_masks"

    # VecEnv requires these too, though a batch has no inner environments to ask.

    def get_attr(self, attr_name: str, indices: Any = None) -> list[None]:
        return [None] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise AttributeError(attr_name)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        pass


def train(steps: int, seed: int, opponents: str) -> None:
    tables = Bridge(vector_env("plague", GAMES_AT_ONCE, players=4, rounds_to_win=1, opponents=opponents))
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
        return view.game.move_of(int(action))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=2_000_000, help="the learner's moves in all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opponents", default="random", help="any bot")
    train(**vars(parser.parse_args()))
