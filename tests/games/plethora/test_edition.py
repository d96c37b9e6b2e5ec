import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plaza
from plaza.core.words import names_for
from plaza.games.plethora.components.tables import CONSTANTS, GOODS
from plaza.games.plethora.rules.moves import FACE_NAMES, GEMS
from tests.games.plethora.census import census
from tests.games.plethora.scenes import Scene, constants, edited
from tests.support.play import played, states_of

DEFAULT = plaza.load("plethora")


@pytest.fixture
def folder(tmp_path):
    """Loads a copy of the default folder, with some text replaced in each of its files."""

    def load(*replacements, **settings):
        copy = shutil.copytree(DEFAULT.folder() / "components" / "edition", tmp_path / "edition", dirs_exist_ok=True)
        for path in copy.iterdir():
            for old, new in replacements:
                path.write_text(path.read_text().replace(old, new))
        return plaza.load("plethora", edition=copy, **settings)

    return load


def test_a_tile_is_renamed_in_one_place_and_falls_back_on_a_shield(folder):
    game = folder(
        ("[names]\n", '[names]\nlake = "Fountain"\nmill = "Mühle"\n'), ("[emblems]\n", '[emblems]\nmill = "mill"\n')
    )
    components = game.words.components()
    assert components["places"]["lake"] == {"name": "Fountain", "emblem": None, "gem": None}
    assert components["places"]["mill"]["emblem"] == "mill"
    assert components["commissions"]["lake1"]["name"].startswith("Fountain commission")


def test_a_tiles_id_can_be_changed_throughout(folder):
    game = folder(("lake", "old-pond"), turn_limit=6)
    assert game.words.components()["places"]["old-pond"]["name"] == "Old Pond"
    assert "tile old-pond" in played(game, seed=1).moves


def test_each_board_has_its_prices_and_each_die_its_faces(folder):
    boards = ("gem_prices = [1, 1, 2, 2, 3, 3]", "gem_prices = [[1, 2, 4], [3, 5]]")
    dice = (
        'die = ["step", "stride", "stride", "gem", "figure", "figure"]',
        'die = [["gem"], ["step", "gem"], ["step"]]',
    )
    assert folder(boards, players=2).box.gem_prices == [1, 2, 4]
    assert folder(boards, players=3).box.gem_prices == [1, 2, 3, 4, 5]
    scene = Scene("gem gem step", edition=folder(dice).edition).play("end")
    assert scene.state.chance_outcomes() == {"roll gem": 1}
    assert scene.roll("gem").state.chance_outcomes() == {"roll step": 0.5, "roll gem": 0.5}


def test_a_nobility_card_may_have_mixed_needs():
    edition = edited("nobility", "n9", needs_2="silver", count_2=2)
    scene = Scene(at="palace", edition=edition).purse(gold=3, silver=5).commission("tavern4", amber=3)
    assert scene.play("ennoble 6").tally["nobility"] == 8
    assert "+1 for 1 amber and 2 silver, up to 3 times" in str(scene.state.view(0))


def test_starting_silver_goes_by_seat():
    state = plaza.load("plethora", edition=constants(starting_silver_seat_2=7)).new_state()
    assert [tally["silver"] for tally in state.tallies()] == [5, 5, 7]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("lake1,lake", "lake1,pond", "no tile called 'pond'"),
        ("at = [1, -3]", "at = [3, -6]", "Nobody can reach"),
        ("at = [1, -3]", "at = [1, -2]", "already at"),
        ("at = [1, -3]", "at = [1]", "two coordinates"),
        ("at = [1, -3]", 'at = [1, -3], name = "Port"', r"under \[names\]"),
        ('gem = "amber"', 'gem = "pearl"', "No site sells amber"),
        ("[-2, 0], [-1, -1],", "", "18 tiles but 16 spots"),
        ("[names]\n", '[names]\nlake = "mill"\n', "already called"),
        ("[names]\n", '[names]\nlak = "Pond"\n', "Did you mean 'lake'"),
        ("keep_prices", "keep_price", "Did you mean 'keep_prices'"),
        ("lake1,lake,0,0,2", "lake1,lake,0,0,0", "at least one gemstone"),
        ("[1, 1, 2, 2, 3, 3]", "[1, 2]", "smallest market has only 2"),
        ("[1, 1, 2, 2, 3, 3]", "[9, 9, 9]", "cheapest gemstone costs 9"),
        ("n1,1,1,silver,2", "n1,1,1,,", "must say what it needs"),
        ("cards_left_at_end,2", "cards_left_at_end,12", "more keeps"),
        ("silver_supply,50", "silver_supply,10", "start with 20 silver"),
        ("gold_supply,30", "gold_supply,4", "costs 5 gold"),
    ],
)
def test_an_edition_that_cannot_be_played_is_refused_with_the_reason(folder, old, new, reason):
    with pytest.raises(plaza.EditionError, match=reason):
        folder((old, new))


def test_too_few_cards_are_refused():
    tables = DEFAULT.edition.as_dict()
    with pytest.raises(plaza.EditionError, match="even two players need 12"):
        plaza.load("plethora", edition={"commissions": tables["commissions"][:11]})
    with pytest.raises(plaza.OptionError, match="4 players need 22"):
        plaza.load("plethora", players=4, edition={"commissions": tables["commissions"][:21]})
    with pytest.raises(plaza.EditionError, match="12 keeps to fill"):
        plaza.load("plethora", edition={"nobility": tables["nobility"][:11]})


def random_edition(rng):
    """Small and odd, but playable."""
    tables, count = DEFAULT.edition.as_dict(), rng.randint(1, 6)
    tiles = ["goldsmith", *(row["id"] for row in tables["tiles"][:count])]
    numbers = {c.name: rng.randint(c.least, min(c.most, c.least + 4)) for c in CONSTANTS}
    numbers |= {
        "silver_limit": rng.randint(4, 9),
        "silver_supply": rng.randint(16, 30),
        "gold_supply": rng.randint(3, 9),
    }

    def commission(n):
        cells = {column: rng.randrange(3) for gem in GEMS for column in (gem, f"limit_{gem}")}
        cells |= {rng.choice(GEMS): 1, "gold": rng.randrange(6), "silver": rng.randrange(6)}
        return {"id": f"c{n}", "tile": rng.choice(tiles), **cells}

    def title(n):
        cells = {column: rng.randrange(4) for column in ("value", "bonus", "times")}
        return {"id": f"n{n}", "needs": rng.choice([*GOODS, "each"]), "count": rng.randint(1, 2), **cells}

    return constants(**numbers) | {
        "tiles": tables["tiles"][:count],
        "spots": tables["spots"][:count],
        "sites": [site | {"q": q, "r": -2} for site, q in zip(tables["sites"], (-1, 0, 1), strict=True)],
        "dice": [{f"die_{die}": rng.choice(FACE_NAMES) for die in (1, 2, 3)} for _ in range(rng.randint(1, 4))],
        "gem_prices": [{"board_1": rng.randrange(4), "board_2": rng.randrange(9)} for _ in range(rng.randint(2, 4))],
        "keeps": [{"price": rng.randrange(4)} for _ in range(rng.randint(5, 7))],
        "commissions": [commission(n) for n in range(36)],
        "nobility": [title(n) for n in range(7)],
    }


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True), st.integers(2, 4))
def test_an_accepted_edition_plays_to_the_end_with_all_its_words(rng, players):
    game = plaza.load("plethora", players=players, edition=random_edition(rng), turn_limit=16)
    box, before = census(game.new_state()), None
    for state in states_of(played(game, seed=1, slips=0.2)):
        assert census(state) == box
        view = state.view(state.table.seat)
        if before is not None:
            game.words.narrate(before, view, names_for(view))
        game.words.controls(view, names_for(view))
        before = view
    assert state.winners
    assert "won the game" in str(view)
