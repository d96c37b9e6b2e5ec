"""Fits a `plaza.core.network.Network` with JAX, in floating point, and rounds it for the engine."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from plaza.core.network import BLOCK, LARGEST_SUM, MOST_CUES
from training.lessons import ABSENT, Lessons

BATCH = 512  # groups
DECAY = 0.02
STEADINESS = 0.995
FINEST = 127  # the largest weight, once rounded: finer ones play no better, and are more to download

Weights = dict[str, jax.Array]
Loss = Callable[[jax.Array, jax.Array, jax.Array], jax.Array]  # of ratings, results, and which members are there


def differences(ratings: jax.Array, results: jax.Array, there: jax.Array) -> jax.Array:
    """For a policy. Luck that all the moves of a choice shared is no error."""
    errors = ratings - results
    errors -= errors.mean(axis=1, keepdims=True, where=there)
    return (errors**2).sum(axis=1, where=there).mean()


def surprise(strengths: jax.Array, shares: jax.Array, there: jax.Array) -> jax.Array:
    """For a value: the cross-entropy of the seats' shares."""
    logs = jax.nn.log_softmax(jnp.where(there, strengths, -1e4))
    return -(shares * logs).sum(axis=1, where=there).mean()


class Progress(NamedTuple):
    weights: Weights
    steady: Weights  # their running mean, which plays better
    optimiser: Any


OPTIMISER = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(DECAY))


def rows_of(weights: Weights) -> jax.Array:
    """Neighbouring levels are mostly alike, so part of each row is shared with them, and rare levels learn too."""
    broad = weights["broad"]
    for reach in (1, 1, 2):
        broad = (jnp.roll(broad, reach, axis=0) + broad + jnp.roll(broad, -reach, axis=0)) / 3
    return weights["own"] / 2 + broad


def ratings_of(weights: Weights, cues: jax.Array, gain: float) -> jax.Array:
    rows = rows_of(weights)
    units = rows.shape[1]
    rows = jnp.concatenate([rows, jnp.zeros((1, units))])  # for ABSENT
    flat = jnp.where(cues == ABSENT, len(rows) - 1, cues).astype(jnp.int32).reshape(-1, cues.shape[-1])

    def add(sums: jax.Array, cue: jax.Array) -> tuple[jax.Array, None]:
        return sums + rows.at[cue].get(mode="promise_in_bounds"), None

    # On a CPU, one cue at a time is ten times as quick as gathering them all.
    sums, _ = jax.lax.scan(add, jnp.zeros((len(flat), units)), flat.T)
    signs = jnp.where(jnp.arange(units) % BLOCK < BLOCK // 2, gain, -gain)
    return (jax.nn.relu(sums) @ signs).reshape(cues.shape[:-1])


@partial(jax.jit, static_argnames=("loss", "gain"), donate_argnames="progress")
def step(
    progress: Progress, cues: jax.Array, results: jax.Array, rate: float, loss: Loss, gain: float
) -> tuple[Progress, jax.Array]:
    def error_of(weights: Weights) -> jax.Array:
        return loss(ratings_of(weights, cues, gain), results, cues[..., 0] != ABSENT)

    error, slope = jax.value_and_grad(error_of)(progress.weights)
    change, optimiser = OPTIMISER.update(slope, progress.optimiser, progress.weights)
    weights = jax.tree.map(lambda old, by: old - rate * by, progress.weights, change)
    return Progress(weights, optax.incremental_update(weights, progress.steady, 1 - STEADINESS), optimiser), error


class Learner:
    """`gain` is what a unit of 1 adds to a rating."""

    def __init__(self, levels: int, units: int, loss: Loss, gain: float, seed: int) -> None:
        self.levels, self.loss, self.gain = levels, loss, gain
        own = 0.06 * jax.random.normal(jax.random.key(seed), (levels, units))
        weights = {"own": own, "broad": jnp.zeros_like(own)}
        self.progress = Progress(weights, jax.tree.map(jnp.copy, weights), OPTIMISER.init(weights))

    def learn(self, lessons: Lessons, groups: int, rate: float, rng: np.random.Generator) -> float:
        """From that many of the lessons' groups, at random. Returns the mean error."""
        assert lessons.cues.max() < self.levels, "the game's cues have outgrown the rows that it declares"
        errors = []
        for chosen in rng.integers(len(lessons.cues), size=(max(1, groups // BATCH), BATCH)):
            cues, results = lessons.cues[chosen], lessons.results[chosen]
            self.progress, error = step(self.progress, cues, results, rate, self.loss, self.gain)
            errors.append(float(error))
        return float(np.mean(errors))

    def fitted(self) -> dict[str, Any]:
        rows = np.array(rows_of(self.progress.steady), np.float64)
        # Each cue could select the heaviest row, and the sum must still fit its lane.
        unit = np.abs(rows).max() / min(FINEST, LARGEST_SUM // MOST_CUES)
        return {"step": float(f"{self.gain * unit:.6g}"), "rows": np.rint(rows / unit).astype(int).tolist()}

    def as_json(self) -> str:
        return json.dumps(self.fitted(), separators=(",", ":")).replace("],", "],\n") + "\n"

    def saved(self) -> list[np.ndarray]:
        return [np.array(leaf) for leaf in jax.tree.leaves(self.progress)]

    def restore(self, saved: list[np.ndarray]) -> None:
        self.progress = jax.tree.unflatten(jax.tree.structure(self.progress), [jnp.array(leaf) for leaf in saved])
