# compiled
"""All that is settled before the first deal: the players, the options and the printed numbers."""

from typing import final

from mypy_extensions import i64

from plaza.core.parts import Fixed
from plaza.games.plato3000.rules.deck import Deck, Openings
from plaza.games.plato3000.rules.moves import MOST_PLAYERS, PlatoVerbs


@final
class Settings(Fixed):
    """`numbers` holds the edition's constants and the options that count something."""

    def __init__(
        self,
        deck: Deck,
        openings: Openings,
        verbs: PlatoVerbs,
        players: i64,
        numbers: dict[str, int],
        options: dict[str, object],
    ) -> None:
        self.deck = deck
        self.openings = openings
        self.verbs = verbs
        self.players = players
        self.partners = players == MOST_PLAYERS and options["partners"] == "on"
        self.teams: i64 = 2 if self.partners else players
        self.combined = options["merchant_farmer"] == "combined"  # Merchants leave the Farmers' power whole
        self.free_research = options["fishermen"] == "free"  # Fishermen are always asked, and a toss may follow a shed
        self.ties_by_standings = options["ties"] == "standings"
        self.target: i64 = numbers["target"]
        self.turn_limit: i64 = numbers["turn_limit"]
        self.round_limit: i64 = numbers["round_limit"]
        self.hand_size: i64 = numbers[f"hand_size_{players}"]
        self.job_size: i64 = numbers["job_size"]
        self.priest_job_size: i64 = numbers["priest_job_size"]
        self.power_size: i64 = numbers["power_size"]
        self.research_view: i64 = numbers["research_view"]
        self.research_keep: i64 = numbers["research_keep"]
        self.fisherman_view: i64 = numbers["fisherman_view"]
        self.farmer_extra: i64 = numbers["farmer_extra"]
        self.merchant_extra: i64 = numbers["merchant_extra"]
        self.mechanic_engines: i64 = numbers["mechanic_engines"]
        self.philosopher_bonus: i64 = numbers["philosopher_bonus"]
        self.utopia_jobs: i64 = numbers["utopia_jobs"]
        self.trade_size: i64 = numbers["trade_size"]

    def team_of(self, seat: i64) -> i64:
        return seat >> 1 if self.partners else seat

    def first_seat_of(self, team: i64) -> i64:
        return team * 2 if self.partners else team

    def next_seat(self, seat: i64) -> i64:
        return i64(0) if seat + 1 == self.players else seat + 1


def partner_of(seat: i64) -> i64:
    return seat ^ 1
