import csv
import random
from collections import Counter

import pytest

import plaza
from plaza import lab
from plaza.lab.figures import figures_of, main_alpha
from plaza.lab.lineups import Lineup
from plaza.lab.playing import Job
from plaza.lab.tally import WIN, Tally
from tests.support.lab import ROOT, figures, tiny_game
from tests.support.play import TABLES, short_game


def simulate(game, **settings):
    return lab.simulate(game, **{"seed": 1, "workers": 1, "ladder": 0, **settings})


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_figures_agree_with_the_rows_and_the_records(name, players, tmp_path):
    game = short_game(name, players)
    results = simulate(game, games=12, bots="easy,random", csv=tmp_path / "games.csv")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8").splitlines()))
    assert [int(row["game"]) for row in rows] == list(range(1, 13))
    for number, team in enumerate(game.teams):
        wins = sum(int(row[f"seat{team[0]}_won"]) * len(team) / len(row["winners"].split()) for row in rows)
        assert figures(results, "seats")[str(number)]["value"] == pytest.approx(wins / 12, abs=1e-6)
    turns = [int(row["turns"]) for row in rows]
    assert figures(results, "length")["turns"]["value"] == pytest.approx(sum(turns) / 12)
    assert results.records["longest"].replay().turn_number() == max(turns)
    assert results.records["shortest"].replay().turn_number() == min(turns)
    every = results.as_dict()["variants"][0]["figures"]
    assert all(figure["low"] <= figure["value"] <= figure["high"] for figure in every if figure["games"] > 1)
    assert all(0 <= figure["value"] <= 1 for figure in every if figure["unit"] == "share")
    assert any(figure["section"].startswith("use:") and figure["value"] for figure in every)
    assert "too little data" in results.findings[0]


def test_a_bot_plays_for_a_whole_team_and_takes_each_side_in_turn():
    lineup = Lineup.of(plaza.load("plato3000", players=4), "hard,easy")
    assert [lineup.seated(0), lineup.seated(1)] == [["hard", "hard", "easy", "easy"], ["easy", "easy", "hard", "hard"]]
    lineup = Lineup.of(plaza.load("plague", players=5), "hard,easy,random")
    assert len({frozenset(Counter(lineup.seated(game)[seat] for game in range(5)).items()) for seat in range(5)}) == 1


def test_a_row_can_be_played_again_from_its_seed_and_no_deal_repeats(tmp_path):
    game = tiny_game()
    simulate(game, games=200, bots="tests.support.lab:First", csv=tmp_path / "games.csv")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8").splitlines()))
    deals = set()
    for row in rows:
        match = plaza.Match(game, seed=int(row["seed"]))
        deals.add(tuple(match.record.moves))
        while match.state.to_move is not None:
            match.play(match.state.legal_moves()[0])
        assert " ".join(map(str, match.state.winners)) == row["winners"]
    assert len(deals) == 200


def test_a_planted_card_is_found():
    results = simulate(tiny_game(G5={"cv": 99, "vp": 99}), games=2500)
    cards = figures(results, "wins:Cards")
    assert max(cards, key=lambda card: cards[card]["value"]) == "G5"
    assert cards["G5"]["verdict"] == "above"
    assert any("Strongest: green 99" in finding for finding in results.findings)


def test_a_planted_seat_advantage_is_found():
    fair = short_game("plethora", 2, turn_limit=40)
    poor = plaza.load("plethora", 2, {"constants": [{"name": "starting_silver_seat_0", "value": 0}]}, turn_limit=40)
    change = figures(lab.compare(fair, poor, games=250, seed=1, workers=1), "seats", 1)
    assert [change[seat]["change"]["verdict"] for seat in "01"] == ["below", "above"]


def test_fifty_cards_that_do_nothing_rarely_raise_an_alarm():
    game, rng = tiny_game(4), random.Random(1)
    job = Job((game,), Lineup.of(game, "easy"), seed=1, games=80)
    alarms = misses = 0
    for _ in range(60):
        tally = Tally()
        for _ in range(job.games):
            cards = {("wins:Cards", card["id"]): (WIN * (rng.random() < 0.25), WIN) for card in game.edition["cards"]}
            tally.observe(cards | {("packs", "Cards"): tuple(map(sum, zip(*cards.values(), strict=True)))})
        found = figures_of(job, [tally], 0, main_alpha(job))
        alarms += any(figure.verdict for figure in found)
        misses += any(not figure.low < 0.25 < figure.high for figure in found)
    assert alarms <= 6
    assert misses > 45  # which is how often plain 95% intervals would cry wolf


def test_a_game_compared_with_itself_on_other_deals_rarely_raises_an_alarm():
    game, changes, alarms = tiny_game(), [], 0
    for seed in range(60):
        results = lab.compare(game, game, paired=False, games=100, seed=seed, workers=1)
        every = [figure for figure in results.as_dict()["variants"][1]["figures"] if figure["change"]]
        alarms += any(figure["change"]["verdict"] for figure in every)
        changes += [f["change"] for f in every if f["id"] in ("0", "plagued", "Play an army card", "comeback")]
    assert alarms <= 6
    assert 0.02 < sum(not change["low"] <= 0 <= change["high"] for change in changes) / len(changes) < 0.09


def test_pairing_narrows_the_interval_of_a_small_change():
    games = tiny_game(), tiny_game(R1={"vp": 1})
    paired, unpaired = (lab.compare(*games, paired=flag, games=300, seed=1, workers=1) for flag in (True, False))
    narrow, wide = (figures(results, "seats", 1)["0"]["change"] for results in (paired, unpaired))
    assert narrow["high"] - narrow["low"] < (wide["high"] - wide["low"]) / 3
    assert figures(paired, "pairs", 1)["moves"]["value"] < 0.3


def test_a_sweep_compares_each_value_with_the_game_as_given():
    results = lab.sweep(tiny_game(), "constants.hand_size", range(2, 5), games=40, seed=1, workers=1)
    labels = [variant["label"] for variant in results.as_dict()["variants"]]
    assert labels == ["as given", "constants.hand_size = 2", "constants.hand_size = 4"]
    changes = [figures(results, "length", variant)["turns"]["change"] for variant in (1, 2)]
    assert [(change["value"], change["verdict"]) for change in changes] == [(-1, "below"), (1, "above")]


def test_the_ladder_shows_skill():
    [rung] = simulate(short_game("plato3000"), games=40, ladder=None).as_dict()["ladder"]
    assert (rung["name"], rung["games"], rung["verdict"]) == ("easy against random", 40, "above")


def test_a_failing_bot_is_named_with_its_record():
    with pytest.raises(lab.BotFailure, match=r"tests.support.lab:Cheat in seat 1 chose 'play the ace'") as caught:
        simulate(tiny_game(), games=10, bots="easy,tests.support.lab:Cheat")
    state = caught.value.record.replay()
    assert (state.to_move, state.turn_number()) == (1, 1)


@pytest.mark.parametrize(
    "settings",
    [
        {"games": 0},
        {"games": 1.5},
        {"workers": 0},
        {"ladder": -1},
        {"bots": "hrad"},
        {"bots": "easy@5"},
        {"bots": "easy,easy,easy"},
        {"bots": [None]},
        {"players": 3},
        {"seed": "one"},
        {"workers": 2, "scheduler": "unused"},
    ],
    ids=str,
)
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(plaza.OptionError):
        simulate(tiny_game(), **settings)


def test_only_like_games_are_compared():
    with pytest.raises(plaza.OptionError, match="same number of players"):
        lab.compare(tiny_game(2), tiny_game(3))


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "lab.md").read_text("utf-8")
    assert [name for name in lab.__all__ if f"`{name}" not in page] == []


def test_four_who_play_alone_are_simulated_but_not_compared_with_teams():
    teams, alone = (plaza.load("plato3000", 4, partners=partners, round_limit=1) for partners in ("on", "off"))
    found = simulate(alone, games=8).as_dict()["variants"][0]["figures"]
    assert [figure["expected"] for figure in found if figure["section"] == "seats"] == [0.25] * 4
    with pytest.raises(plaza.OptionError, match="changes the teams"):
        lab.compare(teams, alone)
    with pytest.raises(plaza.OptionError, match="changes the teams"):
        lab.sweep(teams, "partners", ["on", "off"])
