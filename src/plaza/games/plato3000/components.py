"""Plato 3000's edition: its tables, their checks, and its cards as people name them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from pathlib import Path

from plaza.core.bits import MOST_MEMBERS
from plaza.core.edition import Cell, Edition, Row
from plaza.core.text import listed
from plaza.editions.schema import Column, Constant, Fault, Schema, Table
from plaza.games.plato3000.deck import NONE, Deck

# In the order of the numbers in `deck`.
KINDS = ("theory", "job", "engine")
THEORY_POWERS = ("physics", "metaphysics", "utopia")
JOB_POWERS = ("mechanic", "farmer", "fisherman", "merchant", "philosopher", "historian", "priest", "soldier")
POWERS = (None, *THEORY_POWERS, *JOB_POWERS)

MOST_CARDS = 200  # every depth of a discard is a numbered move
MOST_VARIANTS = 5  # and so is every mix of one Job's rows with the Engines'


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    kind: str
    power: str | None
    points: int | None
    copies: int
    name: str  # 'Farmer', or 'Merchant (3)' where a title has several rows
    rank: int  # its place in a sorted hand: Jobs first, each together, then Theories, then Engines

    @property
    def plural(self) -> str:
        if self.title.endswith("man"):
            return self.title.removesuffix("man") + "men"
        return self.title if self.title.endswith("s") else self.title + "s"


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def cards_of(edition: Edition, decks: int) -> tuple[Card, ...]:
    titles = [row["title"] for row in edition["cards"]]
    return tuple(
        Card(
            row["id"],
            row["title"],
            row["kind"],
            row["power"],
            row["points"],
            row["copies"] * decks,
            row["title"] if titles.count(row["title"]) == 1 else f"{row['title']} ({signed(row['points'])})",
            ("job", "theory", "engine").index(row["kind"]) * len(titles) + titles.index(row["title"]),
        )
        for row in edition["cards"]
    )


def named(cards: Iterable[Card]) -> str:
    """'a Farmer', '2 Farmers and an Engine (−2)'."""
    return listed(
        f"{count} {card.plural}{card.name.removeprefix(card.title)}"
        if count > 1
        else card.name
        if card.kind == "theory"
        else f"{'an' if card.name[0].upper() in 'AEIOU' else 'a'} {card.name}"
        for card, count in Counter(cards).items()
    )


def jobs_of(cards: Sequence[Card]) -> list[str]:
    return list(dict.fromkeys(card.title for card in cards if card.kind == "job"))


def deck_of(cards: Sequence[Card]) -> Deck:
    jobs = jobs_of(cards)
    return Deck(
        [KINDS.index(card.kind) for card in cards],
        [jobs.index(card.title) if card.kind == "job" else NONE for card in cards],
        [POWERS.index(card.power) for card in cards],
        [card.points or 0 for card in cards],
        [card.copies for card in cards],
    )


def opening_sets(cards: Sequence[Card], edition: Edition) -> list[list[int]]:
    """Every way to begin each Job: its cards in row order, then Engines."""
    engines = [row for row, card in enumerate(cards) if card.kind == "engine"]
    return [
        list(mix)
        for job in jobs_of(cards)
        for size in range(edition.constant("priest_job_size"), edition.constant("job_size") + 1)
        for mix in combinations_with_replacement([r for r, c in enumerate(cards) if c.title == job] + engines, size)
        if mix[0] not in engines
    ]


def _check_card(row: Row, earlier: Sequence[Row]) -> Iterator[tuple[str, str]]:
    kind, power, points, title = row["kind"], row["power"], row["points"], row["title"]
    powers = {"theory": THEORY_POWERS, "job": JOB_POWERS, "engine": ()}[kind]
    if power and power not in powers:
        yield "power", f"A card of kind {kind} cannot have this power. Use {listed([*powers, 'an empty cell'], 'or')}."
    if power == "utopia":
        if points is not None:
            yield "points", "Leave this empty: the card is worth the number of distinct Jobs."
    elif points is None:
        yield "points", "This card needs its points."
    elif points > 0 if kind == "engine" else points < 0:
        yield "points", "An Engine's points are negative or 0, and any other card's are positive or 0."
    namesakes = [other for other in earlier if other["title"] == title]
    for column in ("kind", "power"):
        if namesakes and namesakes[0][column] != row[column]:
            yield column, f"Every {title} must have the same {column}, and an earlier row differs."
    if any(other["points"] == points for other in namesakes):
        yield "points", f"An earlier row is the same {title}. Add these copies to that row."
    variants = [other for other in earlier if other["kind"] == kind] if kind == "engine" else namesakes
    if len(variants) == MOST_VARIANTS:
        yield "title", f"One title, or all the Engines together, may have at most {MOST_VARIANTS} rows."


def _check(edition: Edition) -> Iterator[Fault]:
    rows, constant = edition["cards"], edition.constant
    for index, row in enumerate(rows):
        for column, message in _check_card(row, rows[:index]):
            yield Fault(message, "cards", index, column)
    if not any(row["kind"] == "job" and row["copies"] for row in rows):
        yield Fault("There is no Job card, so nobody could build a Society.", "cards", None, "kind")
    size = _deck_size(edition)
    if size > MOST_CARDS:
        yield Fault(f"There are {size} cards, and a deck may have at most {MOST_CARDS}.", "cards", None, "copies")
    if size <= (dealt := 2 * constant("hand_size_2")):
        message = f"There are {size} cards, but even two players need {dealt} and one to draw."
        yield Fault(message, "cards", None, "copies", ["hand_size_2"])
    for lesser, greater in (("priest_job_size", "job_size"), ("research_keep", "research_view")):
        if constant(lesser) > constant(greater):
            message = (
                f"{lesser} cannot be more than {greater}, but they are {constant(lesser)} and {constant(greater)}."
            )
            yield Fault(message, "constants", constants=[lesser, greater])
    if (fishing := constant("fisherman_view")) <= (usual := constant("research_view")):
        message = f"fisherman_view must be more than research_view, but they are {fishing} and {usual}."
        yield Fault(message, "constants", constants=["fisherman_view", "research_view"])


def _deck_size(edition: Edition) -> int:
    return sum(row["copies"] for row in edition["cards"])


def _as_in_default(column: str) -> Callable[[Row, Row | None], Cell]:
    def cell(row: Row, default: Row | None) -> Cell:
        if default is None:
            raise ValueError(f"The default edition has no such card, so add a {column} column and fill it in.")
        value: Cell = default[column]
        return value

    return cell


def _reconstructed(row: Row) -> bool:
    return row["title"] in ("Engine", "Merchant", "Historian", "Soldier")


_CARDS = Table(
    "cards",
    "One row for each different card. Rows with the same title are the same Job.",
    [
        Column("id", "id", "A short name, used in records. Players see the title."),
        Column("title", "text", "The name on the card."),
        Column("kind", "choice", "theory, job or engine.", choices=KINDS, absent=_as_in_default("kind")),
        Column(
            "power",
            "choice",
            "What the card does, if anything.",
            choices=(*THEORY_POWERS, *JOB_POWERS),
            blank=True,
            absent=_as_in_default("power"),
        ),
        Column(
            "points",
            "number",
            "The printed value: negative for an Engine, empty for a card with the utopia power.",
            least=-99,
            blank=True,
            reconstructed=_reconstructed,
        ),
        Column("copies", "number", "How many are in one deck.", most=30, reconstructed=_reconstructed),
    ],
    most_rows=MOST_MEMBERS,  # a set of cards is one 64-bit mask
)

SCHEMA = Schema(
    game="plato3000",
    default=Path(__file__).with_name("edition"),
    tables=[_CARDS],
    constants=[
        *(Constant(f"hand_size_{n}", f"Cards dealt to each of {n} players.", 1, 20) for n in (2, 3, 4)),
        Constant("job_size", "Cards needed to begin a Job.", 2, 4),
        Constant("priest_job_size", "Cards needed to begin a Job with Priests.", 1, 4),
        Constant("power_size", "Cards of a Job that switch on its power. Mechanics and Soldiers need 1.", 1, 9),
        Constant("research_view", "Cards viewed in a research.", 1, 4),
        Constant("research_keep", "Cards kept in a research.", 1, 4),
        Constant("fisherman_view", "Cards that Fishermen may view.", 2, 5),
        Constant("farmer_extra", "Further cards that Farmers may keep.", 0, 3),
        Constant("merchant_extra", "Cards that Merchants may shed, each to keep one more.", 0, 2),
        Constant("mechanic_engines", "Engines that each Mechanic cancels.", 0, 9),
        Constant("philosopher_bonus", "What Philosophers score for each Theory in play.", 0, 9),
        Constant("utopia_jobs", "Distinct Jobs needed to play Utopia or Dystopia.", 0, 20),
        Constant("trade_size", "Cards that each partner gives in a trade.", 1, 3),
    ],
    check=_check,
    inventory=lambda edition: {"cards": _deck_size(edition)},
)
