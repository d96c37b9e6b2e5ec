"""The tables of a Plague edition, and why one cannot be played."""

from collections.abc import Iterator
from pathlib import Path

from plaza.core.bits import MOST_MEMBERS
from plaza.core.edition import Edition, Row
from plaza.editions.schema import Column, Constant, Fault, Schema, Table
from plaza.games.plague.components.cards import ARMIES, MODULES, POWERS, SUITS


def _check(edition: Edition) -> Iterator[Fault]:
    rows = edition["cards"]
    for index, row in enumerate(rows):
        suit = row["suit"]
        if suit == "fortress":
            for column in ("cv", "vp"):
                if row[column] is not None:
                    message = "Leave this empty: the Fortress has no CV, and its VP are in the constants."
                    yield Fault(message, "cards", index, column)
        else:
            for column in ("vp",) if suit == "cleric" else ("cv", "vp"):
                if row[column] is None:
                    yield Fault(f"A {suit} card needs its {column.upper()}.", "cards", index, column)
        if row["power"] and suit not in ARMIES:
            yield Fault("Only an army card can have a power.", "cards", index, "power")
        if suit in ("cleric", "fortress") and any(other["suit"] == suit for other in rows[:index]):
            yield Fault(f"The rules allow only one {suit.title()}.", "cards", index, "suit")
    if len(rows) < (needed := 2 * edition.constant("hand_size")):
        yield Fault(
            f"There are {len(rows)} cards, but even two players need {needed}.", "cards", constants=["hand_size"]
        )


def _cv_reconstructed(row: Row) -> bool:
    return row["id"] not in ("P4", "P5", "P7", "fortress")


def _vp_reconstructed(row: Row) -> bool:
    return row["id"] not in ("R2", "cleric", "fortress") and row["power"] not in ("animal", "mercenary")


_CARDS = Table(
    "cards",
    "One row for each card.",
    [
        Column("id", "id", "A short name, used in records. Players see a name made from the card's values."),
        Column("suit", "choice", "The card's army, or plague, cleric or fortress.", choices=SUITS),
        Column("cv", "number", "Card value: the higher wins.", blank=True, reconstructed=_cv_reconstructed),
        Column("vp", "number", "Victory points.", least=-99, blank=True, reconstructed=_vp_reconstructed),
        Column("power", "choice", "An army card's power, if any.", choices=[p for p in POWERS if p], blank=True),
        Column("module", "choice", "base, or the expansion module that adds the card.", choices=("base", *MODULES)),
    ],
    most_rows=MOST_MEMBERS,  # a hand is one 64-bit mask
)

SCHEMA = Schema(
    game="plague",
    default=Path(__file__).with_name("edition"),
    tables=[_CARDS],
    constants=[
        Constant("hand_size", "Cards dealt to each player, and so tricks in a round.", 1, 20),
        *(Constant(f"fortress_vp_{n}", f"The Fortress's VP with {n} players.", -99, 99) for n in range(2, 7)),
        Constant("princess_factor", "What a Princess multiplies a pile by.", 1, 9),
        Constant("alchemist_plague_factor", "What a plague is multiplied by when an Alchemist wins it.", 1, 9),
    ],
    check=_check,
    inventory=lambda edition: {"cards": len(edition["cards"])},
)
