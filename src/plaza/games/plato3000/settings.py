# compiled
"""All that is settled before the first deal: the printed numbers, and where each verb's move numbers start."""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.parts import Fixed
from plaza.games.plato3000.deck import Deck, Openings

MOST_PLAYERS: Final = 4

# The first moves' numbers.
RESEARCH: Final = 0
LOOK_FEWER: Final = 1
LOOK_MORE: Final = 2


@final
class Settings(Fixed):
    """`numbers` holds the edition's constants and the options that count something."""

    def __init__(
        self, deck: Deck, openings: Openings, players: i64, numbers: dict[str, int], options: dict[str, object]
    ) -> None:
        self.deck = deck
        self.openings = openings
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
        # A move's number is its verb's plus its card, its set of cards, or its place in the discards.
        self.depths = deck.box.size
        self.toss: i64 = LOOK_MORE + 1
        self.shed = self.toss + deck.rows
        self.keep = self.shed + deck.rows
        self.take = self.keep + 1
        self.pick = self.take + 2 * self.depths
        self.theory = self.pick + 2 * self.depths
        self.begin = self.theory + deck.rows
        self.extend = self.begin + openings.count
        self.eliminate = self.extend + deck.rows
        self.spare = self.eliminate + MOST_PLAYERS * deck.rows
        self.trade = self.spare + 1
        self.give = self.trade + 1
        self.discard = self.give + deck.rows
        self.deal = self.discard + deck.rows
        self.draw = self.deal + deck.rows

    def place(self, pile: i64, depth: i64) -> i64:
        return pile * self.depths + depth - 1

    def team_of(self, seat: i64) -> i64:
        return seat >> 1 if self.partners else seat

    def first_seat_of(self, team: i64) -> i64:
        return team * 2 if self.partners else team

    def next_seat(self, seat: i64) -> i64:
        return i64(0) if seat + 1 == self.players else seat + 1


def partner_of(seat: i64) -> i64:
    return seat ^ 1
