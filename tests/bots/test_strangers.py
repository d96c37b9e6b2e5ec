"""The players in benchmarks/strangers, against which the bots are measured."""

import ast
import re
import sys
from itertools import combinations
from pathlib import Path

import pytest

import plaza

ROOT = Path(__file__).parents[2]
STRANGERS = {
    "plague": ("Grabber", "Dodger", "Counter"),
    "plato3000": ("Sprinter", "Hoarder", "Builder"),
    "plethora": ("Courier", "Planner", "Collector"),
}
TABLES = [
    ("plague", 2, {"expansion": "none", "rounds_to_win": 1}),
    ("plague", 3, {"princess": "narrow", "fortress": "follows", "rounds_to_win": 1}),
    *[("plague", players, {"rounds_to_win": 1}) for players in (4, 5, 6)],
    ("plato3000", 2, {"target": 20, "merchant_farmer": "combined", "fishermen": "free"}),
    ("plato3000", 3, {"target": 20, "decks": 2, "ties": "standings"}),
    ("plato3000", 4, {"target": 20}),
    ("plato3000", 4, {"target": 20, "partners": "off"}),
    *[("plethora", players, {}) for players in (2, 3, 4)],
]


def stranger(game, name):
    return plaza.bot(f"benchmarks.strangers.{game}:{name}")


def finish(game, bots, seed):
    match = plaza.Match(game, seed=seed)
    while (seat := match.state.to_move) is not None:
        match.play(bots[seat].choose(match.state.view(seat)))
    return match.state


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_they_finish_games_by_the_rules(name, players, options):
    game = plaza.load(name, players=players, **options)
    for seed in range(2):
        state = finish(game, [stranger(name, STRANGERS[name][(seed + seat) % 3]) for seat in range(players)], seed)
        assert state.winners
        assert not state.hit_limit


@pytest.mark.parametrize(("name", "style"), [(name, style) for name in STRANGERS for style in STRANGERS[name]])
def test_each_beats_random(name, style):
    # Plague has the most luck, and the shortest games.
    games, wins = (12, 9) if name == "plague" else (2, 2)
    game = plaza.load(name, players=2)
    won = 0
    for seed in range(games):
        bots = [plaza.bot("random", seed=seed)]
        bots.insert(seed % 2, stranger(name, style))
        won += list(finish(game, bots, seed).winners) == [seed % 2]
    assert won >= wins


@pytest.mark.parametrize("name", STRANGERS)
def test_the_styles_differ_and_each_depends_on_the_view_alone(name):
    match = plaza.Match(plaza.load(name), seed=0)
    bots = [stranger(name, style) for style in STRANGERS[name]]
    views, choices = [], []
    while (seat := match.state.to_move) is not None:
        view = match.state.view(seat)
        moves = [bot.choose(view) for bot in bots]
        if len(view.legal_moves()) > 1:
            views.append(view)
            choices.append(moves)
        match.play(moves[seat % 3])
    for one, other in combinations(range(3), 2):
        assert sum(moves[one] != moves[other] for moves in choices) > len(choices) / 20
    for view, moves in zip(views[::-10], choices[::-10], strict=True):
        assert [stranger(name, style).choose(view) for style in STRANGERS[name]] == moves


def test_they_use_no_bot_code():
    modules, from_plaza = set(), set()
    for path in (ROOT / "benchmarks" / "strangers").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Import(names):
                    modules |= {alias.name for alias in names}
                case ast.ImportFrom(module, names):
                    modules |= {f"{module}.{alias.name}" for alias in names}
                case ast.Attribute(ast.Name("plaza"), attribute):
                    from_plaza.add(attribute)
    outside = {module for module in modules if module.partition(".")[0] not in sys.stdlib_module_names}
    assert {module for module in outside if not module.startswith("benchmarks.strangers.")} == {"plaza"}
    assert from_plaza <= {"Game", "View"}


def test_no_bot_is_built_on_them_or_fitted_to_them():
    # The text is searched, since a bot can be loaded by its name with no import.
    naming = re.compile(r"benchmarks[./]strangers|\b(from|import) .*\bstrangers( import|\.|$)", re.MULTILINE)
    sources = [path for folder in ("src", "training") for path in (ROOT / folder).rglob("*.py")]
    assert sources
    assert [path for path in sources if naming.search(path.read_text(encoding="utf-8"))] == []
