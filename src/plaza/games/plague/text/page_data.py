"""A view of Plague as plain data, for pages and programs."""

from collections.abc import Sequence
from dataclasses import asdict
from operator import attrgetter

from plaza.core.bits import has, members_of
from plaza.core.words import Json
from plaza.games.plague.components.cards import ARMIES, SUITS, Card
from plaza.games.plague.rules.deck import NONE, PLAGUE
from plaza.games.plague.rules.scoring import tallies_of
from plaza.games.plague.rules.setup import Settings
from plaza.games.plague.rules.table import Table, card_in, seat_in
from plaza.games.plague.rules.view import PlagueView

PHASES = ("deal", "play", "double", "swap", "cover", "top", "lead", "over")
_RANK = attrgetter("rank")


def power_text(card: Card, settings: Settings) -> str | None:
    factor = settings.princess_factor
    return {
        "animal": "No power, but a rich trick if so low a card can win one.",
        "princess": "Win a clean trick with her and you may "
        + ("double an earlier pile" if factor == 2 else f"multiply an earlier pile by {factor}")
        + " in place of her own VP. "
        + ("That pile is then" if settings.narrow_princess else "Either way, her pile is")
        + " safe from Mercenaries.",
        "mercenary": "Win a trick with him and you may swap it for another player’s pile, unless a Princess guards it.",
        "alchemist": "Win a clean trick with him and score any card in it. "
        f"Win a plagued one and the plague counts {settings.alchemist_factor} times.",
        "beast": "Win a trick with it and you choose who leads next.",
        "plague": "Whoever wins the trick scores this in place of the winning card. Of several, the highest counts.",
        "cleric": "Playable at any time once a plague has appeared this round. "
        "Wins the trick unless the Fortress does, cures it, and may cover one of your plagued piles.",
        "fortress": (
            "Playable when you cannot follow suit, or to lead."
            if settings.deck.fortress_follows
            else "Always playable."
        )
        + " Wins the trick if all the other cards are odd, or all are even.",
    }.get(card.power or card.suit)


def components_of(cards: Sequence[Card], settings: Settings) -> Json:
    return {
        "cards": {
            card.id: asdict(card)
            | {
                "name": card.name,
                "title": card.title,
                "text": power_text(card, settings),
                "in_play": has(settings.deck.in_play, index),
            }
            for index, card in enumerate(cards)
        },
        "trumps": {army: ARMIES[(index + 1) % 3] for index, army in enumerate(ARMIES)},
        "hand_size": settings.hand_size,
        "rounds_to_win": settings.rounds_to_win,
    }


def sorted_cards(cards: Sequence[Card], members: int) -> list[Card]:
    return sorted([cards[index] for index in members_of(members)], key=_RANK)


def plays_of(cards: Sequence[Card], table: Table, trick: int) -> list[Json]:
    """The cards of one of this round's tricks, in the order played."""
    players = table.settings.players
    plays = table.plays[trick * players : (trick + 1) * players]
    return [{"seat": seat_in(play), "card": cards[card_in(play)].id} for play in plays]


def piles_of(cards: Sequence[Card], table: Table, seat: int) -> list[Json]:
    piles = table.piles
    return [
        {
            "number": pile + 1,
            "vp": piles.vp[pile],
            "top": cards[piles.top[pile]].id,
            "plagued": has(piles.plagued, pile),
            "doubled": has(piles.doubled, pile),
            "guarded": has(piles.guarded, pile),
        }
        for pile in members_of(piles.owned[seat])
    ]


def voids_of(table: Table, seat: int) -> list[str]:
    deck = table.settings.deck
    return [SUITS[suit] for suit in range(PLAGUE + 1) if table.missing[seat] & deck.of_suit[suit]]


def standing_of(table: Table) -> Json:
    """How the trick stands."""
    trick = table.trick
    return {
        "lead": None if trick.lead == NONE else SUITS[trick.lead],
        "led_army": None if trick.led_army == NONE else SUITS[trick.led_army],
        "winning": trick.winner() if trick.count else None,
    }


def own_of(cards: Sequence[Card], view: PlagueView) -> Json:
    return {"hand": [card.id for card in sorted_cards(cards, view.hand)]}


def common_of(cards: Sequence[Card], table: Table) -> Json:
    seats = range(table.settings.players)
    return {
        "phase": PHASES[table.phase],
        "round": table.round + 1,
        "trick_number": min(table.tricks_done + 1, table.settings.hand_size),
        "hand_sizes": [table.hand_size(seat) for seat in seats],
        "trick": plays_of(cards, table, table.tricks_done),
        **standing_of(table),
        "earlier_tricks": [plays_of(cards, table, done) for done in range(table.tricks_done)],
        "plague_seen": table.plague_seen(),
        "voids": [voids_of(table, seat) for seat in seats],
        "piles": [piles_of(cards, table, seat) for seat in seats],
        "tallies": tallies_of(table),
    }
