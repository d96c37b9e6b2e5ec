"""Each fitting of the rules of thumb runs briefly, and writes numbers that its game could play with."""

import importlib
import json
from pathlib import Path

import pytest

from plaza.games.plague.bot import weights as plague
from plaza.games.plato3000.bot import weights as plato3000
from plaza.games.plethora.bot import weights as plethora

FITTINGS = {
    "plague_weights": (plague.Weights, "--generations 1 --deals 7"),
    "plato3000_weights": (plato3000.Weights, "--steps 6"),
    "plethora_weights": (plethora.Weights, "--generations 1 --games 8"),
}


def shape(numbers):
    if isinstance(numbers, dict):
        return {name: shape(value) for name, value in numbers.items()}
    return [shape(value) for value in numbers] if isinstance(numbers, list) else None


@pytest.mark.parametrize("name", FITTINGS)
def test_a_fitting_writes_new_numbers_in_the_shape_of_the_old(name, tmp_path):
    (kind, words), script = FITTINGS[name], importlib.import_module(f"training.{name}")
    shipped = script.FILE.read_bytes()
    script.main([*words.split(), "--out", str(tmp_path / "new.json")])
    old, new = json.loads(shipped), json.loads((tmp_path / "new.json").read_bytes())
    assert shape(new) == shape(old) and new != old
    assert kind(new)
    assert script.FILE.read_bytes() == shipped


def test_every_script_is_among_them():
    scripts = (Path(__file__).parents[2] / "training").glob("*.py")
    assert {script.stem for script in scripts if "def main(" in script.read_text()} == {
        *FITTINGS,
        "self_play",
        "plato3000_tells",
        "puzzles",
    }
