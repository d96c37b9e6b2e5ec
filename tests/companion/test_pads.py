"""The pads, against the scores of played games."""

import pytest

import plaza
from plaza.core.pad import Holding
from plaza.core.words import names_for
from plaza.tables.companion.pads import sheet, trick
from tests.support.play import TABLES, house_rules, played

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]


def log_of(record):
    state = record.game.new_state()
    for move in record.moves:
        before = state.view(None)
        state.play(move)
        if before.to_move != plaza.CHANCE:
            yield record.game.words.narrate(before, state.view(None), names_for(before))


def plague_pile(pile, cards):
    times = pile["vp"] // cards[pile["top"]]["vp"] if pile["vp"] else 1
    return [pile["top"], *["+alchemist" if pile["plagued"] else "+princess"] * (times.bit_length() - 1)]


def as_it_lay(record):
    """For each round, what lay before each seat, and the scores that the game gave it."""
    game = record.game
    if game.name == "plethora":
        now = record.replay().view(None).as_dict()
        goods = [
            {"gold": tally["gold"], "silver": tally["silver"]}
            | {gem: sum(bag["has"][gem] for bag in mat["bags"] if bag) for gem in now["stock"]}
            for mat, tally in zip(now["mats"], now["tallies"], strict=True)
        ]
        holdings = [
            Holding(None, {"nobility": mat["nobility"]}, held) for mat, held in zip(now["mats"], goods, strict=True)
        ]
        yield holdings, [tally["nobility"] for tally in now["tallies"]]
        return
    cards = game.words.components()["cards"]
    for end in (entry["round_end"] for entry in log_of(record) if "round_end" in entry):
        if game.name == "plague":
            words = [[word for pile in piles for word in plague_pile(pile, cards)] for piles in end["piles"]]
            yield [Holding(None, {"piles": each}) for each in words], end["vp"]
        else:
            lying = zip(end["societies"], end["hands"], strict=True)
            yield (
                [Holding(None, {"society": laid, "hand": held}) for laid, held in lying],
                [each["round"] for each in end["lines"]],
            )


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_pad_scores_played_games_as_they_were_scored(name, players):
    for seed in range(12):
        game = plaza.load(name, players, **(house_rules(name) if seed % 3 == 2 else {}))
        record, names = played(game, seed, slips=0.05), NAMES[:players]
        rounds, scores = zip(*as_it_lay(record), strict=True)
        tapped = sheet(game, names, rounds)
        assert [each["scores"] for each in tapped["rounds"]] == list(scores)
        assert tuple(tapped["winners"]) == record.replay().winners
        assert [sum(points for _, points in lines) for lines in tapped["rounds"][0]["working"]] == scores[0]
        if game.has_rounds:
            typed = sheet(game, names, [[Holding(score) for score in each] for each in scores])
            assert (typed["totals"], typed["winners"]) == (tapped["totals"], tapped["winners"])
            assert not sheet(game, names, rounds[:-1])["winners"]


def typed(name, *rounds):
    return sheet(
        plaza.load(name, len(rounds[0])), NAMES[: len(rounds[0])], [list(map(Holding, each)) for each in rounds]
    )


def test_a_pad_says_who_is_next_and_what_the_teams_have():
    assert typed("plague", (5, 9, 9))["notes"] == ["Round 2: Ann deals, and Ben leads."]
    assert typed("plague", (5, 9, 9))["totals"] == [0, 1, 1]
    assert typed("plato3000", (20, 5, 3, 4))["notes"] == [
        "Ann and Ben: 25 points.",
        "Cy and Di: 7 points.",
        "Cy starts round 2.",
    ]
    assert "The lead is tied, so play goes on." in typed("plato3000", (100, 100))["notes"]
    assert len(typed("plato3000", (100, 3), (1, 200))["rounds"]) == 1


def test_a_card_that_the_edition_lacks_is_sold_to_and_a_tie_goes_to_the_gold():
    own = Holding(None, {"nobility": ["7 +2 3x 1 pearl"]}, {"pearl": 2, "gold": 1})
    scored = sheet(plaza.load("plethora", 2), NAMES[:2], [[Holding(11), own]])
    assert (scored["totals"], scored["winners"]) == ([11, 11], [1])
    assert scored["rounds"][0]["working"][1] == [("Nobility 7 (+2 for 1 pearl, up to 3 times), 2 sales", 11)]


@pytest.mark.parametrize(
    ("name", "zones", "message"),
    [
        ("plague", {"piles": ["R4", "R4"]}, "The red 4 is on top of two piles"),
        ("plague", {"piles": ["P6", "+princess"]}, "A Princess doubles a clean pile"),
        ("plague", {"piles": ["Z9"]}, "There is no card 'Z9'"),
        ("plato3000", {"society": ["utopia"], "hand": ["utopia"]}, "That makes 2 of Utopia, and the deck has 1"),
        ("plethora", {"nobility": ["n1", "n1"]}, "is in two places"),
    ],
)
def test_what_cannot_lie_on_a_table_is_refused(name, zones, message):
    with pytest.raises(plaza.OptionError, match=message):
        sheet(plaza.load(name, 2), NAMES[:2], [[Holding(None, zones), Holding()]])


def test_a_disputed_trick_goes_as_it_did_in_play():
    game = plaza.load("plague", 5)
    for taken in (entry["trick"] for seed in range(5) for entry in log_of(played(game, seed)) if "trick" in entry):
        verdict = trick(game, [play["card"] for play in taken["plays"]])
        assert taken["plays"][verdict["winner"]]["seat"] == taken["winner"]
        assert taken["reason"] in verdict["text"] and f"worth {taken['vp']} VP" in verdict["text"]
