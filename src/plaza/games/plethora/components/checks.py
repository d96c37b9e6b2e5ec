"""Why a Plethora edition cannot be played."""

from collections.abc import Iterator

from plaza.core.edition import Edition, Row
from plaza.core.errors import unknown
from plaza.core.text import counted
from plaza.editions.schema import Fault
from plaza.games.plethora.components.board_file import column_of, name_from
from plaza.games.plethora.components.hexes import CENTRE, distances_from
from plaza.games.plethora.components.tables import BOARD_COLUMNS, DIE_COLUMNS, NEED_COLUMNS
from plaza.games.plethora.rules.moves import GEMS
from plaza.games.plethora.rules.setup import MOST_PLAYERS

LONGEST_NAME = 24


def place_name(row: Row) -> str:
    return row["name"] or name_from(row["id"])


def gem_prices(edition: Edition, players: int) -> list[int]:
    """The spaces in use for each kind of gemstone, cheapest first."""
    boards = BOARD_COLUMNS[: edition.constant(f"gem_boards_{players}")]
    return sorted(price for board in boards for price in column_of(edition["gem_prices"], board))


def cards_needed(edition: Edition, players: int) -> int:
    """Enough for full mats, the fullest draw, and a card to top the pile."""
    held = players * (edition.constant("bags") + edition.constant("rendezvous_spaces"))
    return held + max(edition.constant("rendezvous_draw"), edition.constant("commission_draw") - 1)


def inventory(edition: Edition) -> dict[str, int]:
    return {
        "commission cards": len(edition["commissions"]),
        "nobility cards": len(edition["nobility"]),
        "shuffled tiles": len(edition["tiles"]),
        "keeps": len(edition["keeps"]),
        **{f"faces on {die}": len(column_of(edition["dice"], die)) for die in DIE_COLUMNS},
        **{f"prices on {board}": len(column_of(edition["gem_prices"], board)) for board in BOARD_COLUMNS},
    }


def faults(edition: Edition) -> Iterator[Fault]:
    for check in (_places, _map, _market, _commissions, _nobility, _money):
        yield from check(edition)


def _places(edition: Edition) -> Iterator[Fault]:
    ids, names = {"goldsmith"}, {"goldsmith"}
    for table in ("tiles", "sites"):
        for index, row in enumerate(edition[table]):
            name = place_name(row)
            if row["id"] in ids:
                yield Fault(f"Another place already has the id {row['id']!r}.", table, index, "id")
            elif name.casefold() in names:
                yield Fault(f"Another place is already called {name!r}.", table, index, "name")
            elif len(name) > LONGEST_NAME:
                yield Fault(f"A name fits its tile only up to {LONGEST_NAME} letters.", table, index, "name")
            ids.add(row["id"])
            names.add(name.casefold())
    sold = column_of(edition["sites"], "gem")
    repeat = next((index for index, gem in enumerate(sold) if gem in sold[:index]), None)
    for gem in GEMS:
        if gem not in sold:
            yield Fault(f"No site sells {gem}. There must be one site for each gemstone.", "sites", repeat, "gem")


def _map(edition: Edition) -> Iterator[Fault]:
    tiles, spots = len(edition["tiles"]), len(edition["spots"])
    if not tiles:
        yield Fault("The city needs at least one tile besides the Goldsmith.", "tiles")
    elif tiles != spots:
        message = f"The city has {counted(tiles, 'tile')} but {counted(spots, 'spot')} to put them on."
        table, column = ("tiles", "id") if tiles > spots else ("spots", "q")
        yield Fault(message, table, min(tiles, spots), column, by_count=True)
    spaces = [(table, n, (row["q"], row["r"])) for table in ("spots", "sites") for n, row in enumerate(edition[table])]
    reached = distances_from(CENTRE, {point for _, _, point in spaces})
    taken = {CENTRE}
    for table, index, point in spaces:
        if point in taken:
            yield Fault(f"Another place is already at {list(point)}.", table, index, "q")
        elif point not in reached:
            yield Fault(f"Nobody can reach {list(point)}: no path leads there from the Goldsmith.", table, index, "q")
        taken.add(point)


def _market(edition: Edition) -> Iterator[Fault]:
    for die in DIE_COLUMNS:
        if not column_of(edition["dice"], die):
            yield Fault("This die needs at least one face.", "dice", None, die)
    prices, limit = column_of(edition["gem_prices"], BOARD_COLUMNS[0]), edition.constant("silver_limit")
    if not prices:
        yield Fault("The first gemstone board needs at least one space.", "gem_prices", None, BOARD_COLUMNS[0])
    elif min(prices) > limit:
        message = f"The cheapest gemstone costs {min(prices)} silver, but nobody may hold over {limit}."
        cheapest = [row[BOARD_COLUMNS[0]] for row in edition["gem_prices"]].index(min(prices))
        yield Fault(message, "gem_prices", cheapest, BOARD_COLUMNS[0], ["silver_limit"])


def _commissions(edition: Edition) -> Iterator[Fault]:
    rows = edition["commissions"]
    tiles = ["goldsmith", *column_of(edition["tiles"], "id")]
    spaces = min(len(gem_prices(edition, players)) for players in range(2, MOST_PLAYERS + 1))
    for index, row in enumerate(rows):
        if row["tile"] not in tiles:
            yield Fault(unknown("tile", row["tile"], tiles), "commissions", index, "tile")
        if not any(row[gem] for gem in GEMS):  # it would need no die, so one turn could go on for ever
            yield Fault("A commission must need at least one gemstone.", "commissions", index, GEMS[0])
        for gem in GEMS:
            if row[gem] > spaces > 0:
                message = f"This needs {row[gem]} {gem}, but the smallest market has only {spaces}."
                yield Fault(message, "commissions", index, gem)
    if len(rows) < (needed := cards_needed(edition, 2)):
        message = f"There are {len(rows)} commission cards, but even two players need {needed}."
        yield Fault(
            message, "commissions", constants=["bags", "rendezvous_spaces", "rendezvous_draw", "commission_draw"]
        )
        return
    for gem in GEMS:
        if any(row[gem] for row in rows) and not any(row[f"limit_{gem}"] for row in rows):
            yield Fault(f"No card's back lets anyone buy {gem}.", "commissions", None, f"limit_{gem}")
    if not any(row["gold"] for row in rows):
        yield Fault("No commission pays gold, so nobody could buy nobility.", "commissions", None, "gold")


def _nobility(edition: Edition) -> Iterator[Fault]:
    rows, keeps = edition["nobility"], len(edition["keeps"])
    for index, row in enumerate(rows):
        for needs, count in NEED_COLUMNS:
            if (row[needs] is None) != (row[count] is None):
                empty = needs if row[needs] is None else count
                yield Fault(f"Fill in both {needs} and {count}, or neither.", "nobility", index, empty)
        if row["bonus"] and row["times"] and not any(row[column] for pair in NEED_COLUMNS for column in pair):
            yield Fault("A card with a bonus must say what it needs.", "nobility", index, "needs")
    if len(rows) < keeps:
        yield Fault(f"There are {len(rows)} nobility cards, but {keeps} keeps to fill.", "nobility")
    if keeps <= (left := edition.constant("cards_left_at_end")):
        message = f"The game ends with {counted(left, 'card')} left, so it needs more keeps than that."
        yield Fault(message, "keeps", constants=["cards_left_at_end"])


def _money(edition: Edition) -> Iterator[Fault]:
    limit, supply, gold = (edition.constant(name) for name in ("silver_limit", "silver_supply", "gold_supply"))
    starts = {row["name"]: row["value"] for row in edition["constants"] if row["name"].startswith("starting_silver")}
    for name, silver in starts.items():
        if silver > limit:
            message = f"{name} is {silver}, but nobody may hold over {limit} silver."
            yield Fault(message, "constants", constants=[name, "silver_limit"])
    if sum(starts.values()) > supply:
        message = f"The seats start with {sum(starts.values())} silver, but the supply has {supply}."
        yield Fault(message, "constants", constants=["silver_supply", *starts])
    for index, row in enumerate(edition["keeps"]):
        if row["price"] > gold:
            message = f"Keep {index + 1} costs {row['price']} gold, but there is only {gold}."
            yield Fault(message, "keeps", index, "price", ["gold_supply"])
