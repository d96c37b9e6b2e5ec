"""A view of Plato 3000 as plain data, for pages and programs."""

from collections.abc import Sequence
from dataclasses import asdict
from operator import attrgetter

from plaza.core.bits import has
from plaza.core.words import Json
from plaza.games.plato3000.components.cards import Card
from plaza.games.plato3000.rules.bag import Bag, empty_bag
from plaza.games.plato3000.rules.moves import PILES
from plaza.games.plato3000.rules.scoring import Score
from plaza.games.plato3000.rules.setup import Settings
from plaza.games.plato3000.rules.society import Society
from plaza.games.plato3000.rules.standings import Standings
from plaza.games.plato3000.rules.table import OVER, Table
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text.powers import cards_needed, power_text, powers_of, research_mixes

PHASES = ("deal", "explore", "look", "draw", "sift", "expand", "recover", "eliminate", "give", "over")
LINES = ("society", "hand", "engines", "mechanics", "philosophers", "utopias")
SHOWN_NUMBERS = ("target", "hand_size", "job_size", "trade_size")
_RANK = attrgetter("rank")


def components_of(cards: Sequence[Card], settings: Settings) -> Json:
    return {
        "cards": {
            card.id: asdict(card)
            | {"plural": card.plural, "text": power_text(card, settings), "needs": cards_needed(card, settings)}
            for card in cards
            if card.copies
        },
        "research": research_mixes(settings),
        "partners": settings.partners,
        **{name: getattr(settings, name) for name in SHOWN_NUMBERS},
    }


def sorted_cards(cards: Sequence[Card], bag: Bag) -> list[Card]:
    return sorted([cards[row] for row in bag.as_list()], key=_RANK)


def ids_of(cards: Sequence[Card], bag: Bag) -> list[str]:
    return [card.id for card in sorted_cards(cards, bag)] if bag.size else []


def laid_worth(societies: list[Society], seat: int) -> int:
    return Score(societies, seat, empty_bag(societies[seat].settings.deck.rows)).total()


def society_of(cards: Sequence[Card], table: Table, seat: int) -> Json:
    society = table.societies[seat]
    return {
        "cards": ids_of(cards, society.cards),
        "powers": powers_of(society),
        "jobs": society.distinct_jobs,
        "points": laid_worth(table.societies, seat),
        "soldier_used": has(table.soldiers_used, seat),
    }


def lines_of(score: Score) -> Json:
    return {line: getattr(score, line) for line in LINES} | {"round": score.total()}


def sheet_of(cards: Sequence[Card], standings: Standings) -> Json:
    """The last round that was scored."""
    return {
        "round": standings.rounds,
        "lines": [lines_of(Score(standings.societies, seat, hand)) for seat, hand in enumerate(standings.hands)],
        "hands": [ids_of(cards, hand) for hand in standings.hands],
        "societies": [ids_of(cards, society.cards) for society in standings.societies],
        "totals": list(standings.totals),
    }


def tallies_of(view: PlatoView) -> list[Json]:
    """The `round` tally gives away a hand's value, so a seat sees only its own until the game is over."""
    table = view.table
    tallies = [{"total": total} for total in table.standings.totals]
    for seat, tally in enumerate(tallies):
        if seat == view.seat or table.phase == OVER:
            tally["round"] = Score(table.societies, seat, view.hands[seat]).total()
    return tallies


def own_of(cards: Sequence[Card], view: PlatoView) -> Json:
    known, pools = [ids_of(cards, hand) for hand in view.hands], view.table.known.pooled
    return {
        "hand": [] if view.seat is None else known[view.seat].copy(),
        "known": known,
        "known_to_teams": [ids_of(cards, pool) if view.knows_of_pool(team) else [] for team, pool in enumerate(pools)],
        "viewed": ids_of(cards, view.viewed),
        "tallies": tallies_of(view),
    }


def common_of(cards: Sequence[Card], table: Table) -> Json:
    settings = table.settings
    return {
        "phase": PHASES[table.phase],
        "round": table.round + 1,
        "turn": {"seat": table.seat, "begun": table.begun, "theory": table.theorised, "traded": table.traded},
        "last_turn": table.deck_ran_out,
        "hand_sizes": list(table.hand_sizes),
        "viewing": table.viewing,
        "deck_size": table.deck_size(),
        "under_deck": [cards[row].id for row in table.under.cards],
        "discards": {name: [cards[row].id for row in table.discards[pile].cards] for pile, name in enumerate(PILES)},
        "societies": [society_of(cards, table, seat) for seat in range(settings.players)],
        "team_totals": [table.standings.team_total(team) for team in range(settings.teams)],
        "last_round": sheet_of(cards, table.standings) if table.standings.rounds else None,
    }
