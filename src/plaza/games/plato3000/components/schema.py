"""The tables of a Plato 3000 edition, and why one cannot be played."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from plaza.core.bits import MOST_MEMBERS
from plaza.core.edition import Cell, Edition, Row
from plaza.core.text import listed
from plaza.editions.schema import Column, Constant, Fault, Schema, Table
from plaza.games.plato3000.components.cards import JOB_POWERS, KINDS, THEORY_POWERS

MOST_CARDS = 200  # every depth of a discard is a numbered move
MOST_VARIANTS = 5  # and so is every mix of one Job's rows with the Engines'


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
