"""The tables of a Plethora edition, column by column."""

from plaza.core.bits import MOST_MEMBERS
from plaza.core.edition import Row
from plaza.editions.schema import Column, Constant, Table
from plaza.games.plethora.rules.goods import MOST
from plaza.games.plethora.rules.moves import FACE_NAMES, GEMS
from plaza.games.plethora.rules.setup import MOST_PLAYERS

# In the order of the numbers in `goods` and `dice`.
GOODS = (*GEMS, "any", "silver", "gold")

DIE_COLUMNS = ("die_1", "die_2", "die_3")
BOARD_COLUMNS = ("board_1", "board_2")
NEED_COLUMNS = (("needs", "count"), ("needs_2", "count_2"), ("needs_3", "count_3"))
PRINTED_TILES = ("lake", "tannery", "blacksmith", "mill", "apothecary", "library")
EMBLEMS = (
    *PRINTED_TILES,
    *("cathedral", "market", "palace", "theatre", "university", "vineyard"),
    *("bakery", "tavern", "garden", "barracks", "printer", "weaver"),
)
MOST_TILES = 36  # three rings round the Goldsmith
MOST_KEEPS = 18


def _always(row: Row) -> bool:
    return True


def _empty(row: Row, default: Row | None) -> None:
    return None


def _tile_reconstructed(row: Row) -> bool:
    return row["id"] not in PRINTED_TILES


def _reward_reconstructed(row: Row) -> bool:
    return bool(row["id"] != "library3")


def _bonus_reconstructed(row: Row) -> bool:
    return bool(row["id"] != "n9")


def _coordinates() -> list[Column]:
    notes = {"q": "Axial coordinate, with the Goldsmith at 0.", "r": "The other axial coordinate."}
    return [Column(axis, "number", note, least=-6, most=6, reconstructed=_always) for axis, note in notes.items()]


def _further_need(needs: str, count: str) -> list[Column]:
    return [
        Column(needs, "choice", "What else each lot needs, if anything.", (*GOODS, "each"), blank=True, absent=_empty),
        Column(count, "number", "How many of that.", least=1, most=9, blank=True, absent=_empty),
    ]


_NAME = "What players see. Rename the place here; empty means the id."

TABLES = [
    Table(
        "commissions",
        "One row for each commission card.",
        [
            Column("id", "id", "A short name, used in records. Players see a name made from the card's values."),
            Column("tile", "id", "The id of the card's tile.", reconstructed=_reward_reconstructed),
            *(Column(gem, "number", f"How many {gem} it needs.", most=6, reconstructed=_always) for gem in GEMS),
            Column("gold", "number", "The reward in gold.", most=30, reconstructed=_reward_reconstructed),
            Column("silver", "number", "The reward in silver.", most=30, reconstructed=_reward_reconstructed),
            *(
                Column(f"limit_{gem}", "number", f"On the back: {gem} a purchase.", most=9, reconstructed=_always)
                for gem in GEMS
            ),
        ],
        most_rows=200,
    ),
    Table(
        "nobility",
        "One row for each nobility card.",
        [
            Column("id", "id", "A short name, used in records."),
            Column("value", "number", "The set nobility.", reconstructed=lambda row: row["id"] not in ("n9", "n10")),
            Column("bonus", "number", "The nobility for each lot sold at the end.", reconstructed=_bonus_reconstructed),
            Column(
                "needs",
                "choice",
                "What a lot is made of: any means gemstones mixed freely, and each means all three kinds.",
                (*GOODS, "each"),
                blank=True,
                reconstructed=_bonus_reconstructed,
            ),
            Column("count", "number", "How many of that.", (), 1, 9, blank=True, reconstructed=_bonus_reconstructed),
            Column("times", "number", "The most lots that it buys.", most=9, reconstructed=_bonus_reconstructed),
            *(column for columns in NEED_COLUMNS[1:] for column in _further_need(*columns)),
        ],
        most_rows=MOST_MEMBERS,  # a player's cards are one 64-bit mask
    ),
    Table(
        "tiles",
        "The shuffled tiles. The Goldsmith is fixed in the centre.",
        [
            Column("id", "id", "One word, used by the commissions and in records.", reconstructed=_tile_reconstructed),
            Column("name", "text", _NAME, blank=True, absent=_empty, reconstructed=_tile_reconstructed),
            Column(
                "emblem",
                "choice",
                "Its picture. Empty means the picture of that name, or else a shield with its initial.",
                EMBLEMS,
                blank=True,
                absent=_empty,
            ),
        ],
        most_rows=MOST_TILES,
    ),
    Table("spots", "Where the tiles go, in the order filled.", _coordinates(), key=None, most_rows=MOST_TILES),
    Table(
        "sites",
        "The spaces on the frame: one for each gemstone.",
        [
            Column("id", "id", "One word, used in records."),
            Column("name", "text", _NAME, blank=True, absent=_empty),
            Column("gem", "choice", "The gemstone that it sells.", GEMS),
            *_coordinates(),
        ],
        most_rows=len(GEMS),
    ),
    Table(
        "dice",
        "One row for each side of the dice.",
        [
            Column(die, "choice", "This die's faces.", FACE_NAMES, blank=True, reconstructed=_always)
            for die in DIE_COLUMNS
        ],
        key=None,
        most_rows=20,
    ),
    Table(
        "gem_prices",
        "One row for each space that a gemstone board has for each kind.",
        [
            Column(board, "number", "This board's prices, in silver.", most=30, blank=True, reconstructed=_always)
            for board in BOARD_COLUMNS
        ],
        key=None,
        most_rows=12,
    ),
    Table(
        "keeps",
        "One row for each keep, from the lowest.",
        [Column("price", "number", "The price of its nobility card, in gold.", most=30, reconstructed=_always)],
        key=None,
        most_rows=MOST_KEEPS,
    ),
]

CONSTANTS = [
    *(
        Constant(f"starting_silver_seat_{seat}", f"The silver that seat {seat} starts with. Seat 0 plays first.", 0, 30)
        for seat in range(MOST_PLAYERS)
    ),
    Constant("silver_limit", "The most silver that a player may hold.", 1, 30),
    Constant("silver_supply", "The silver in the box.", 1, MOST),
    Constant("gold_supply", "The gold in the box.", 1, 99),
    Constant("nobles", "The nobles in the city.", 1, 6),
    Constant("bags", "A player's bags, and so commissions.", 1, 4),
    Constant("rendezvous_spaces", "The rendezvous that a player may hold.", 1, 4),
    Constant("rendezvous_fee", "The silver paid at a rendezvous for each commission held.", 0, 9),
    Constant("rendezvous_draw", "Cards drawn for a rendezvous. The noble moves to the first that is not kept.", 2, 4),
    Constant("commission_draw", "Cards drawn for a commission.", 2, 4),
    Constant("setup_silver", "The silver put on a tile for each player at set-up.", 0, 9),
    Constant("commission_silver", "The silver put on a tile when a commission is received.", 0, 9),
    Constant("forfeit_silver", "The silver for two dice.", 1, 9),
    Constant("goldsmith_silver", "The silver for one gold at the Goldsmith.", 1, 30),
    Constant("stride_length", "The spaces that a double arrow may move.", 1, 4),
    *(Constant(f"gem_boards_{n}", f"The gemstone boards for {n} players.", 1, 2) for n in range(2, MOST_PLAYERS + 1)),
    Constant(
        "cards_left_at_end", "The game ends with the turn that leaves this many nobility cards.", 0, MOST_KEEPS - 1
    ),
]
