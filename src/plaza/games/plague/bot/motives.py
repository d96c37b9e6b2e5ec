# compiled
"""Why a player might pick a card. Its appeal is the sum of its motives, each weighed by the player's leaning to it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, only, rest, size
from plaza.core.parts import real
from plaza.games.plague.bot.evaluation import Appraisal
from plaza.games.plague.rules.deck import ALCHEMIST, CLERIC, FORTRESS, NONE, PLAGUE, PRINCESS, trump_of

ADVISED: Final = 0  # the rules of thumb would play it
# Leading.
LEAD_HIGH: Final = 1
LEAD_HIGHEST: Final = 2
LEAD_LOWEST: Final = 3
LEAD_EXTREME: Final = 4
LEAD_MASTER: Final = 5
LEAD_HOPE: Final = 6
LEAD_SHORTEST: Final = 7
LEAD_LONGEST: Final = 8
LEAD_POWER: Final = 9
LEAD_WITH_TRUMP: Final = 10
# Taking the trick, so far or for good.
TAKE: Final = 11
TAKE_HIGHEST: Final = 12
TAKE_LOWEST: Final = 13
TAKE_LAST: Final = 14
TAKE_LAST_HIGHEST: Final = 15
TAKE_LAST_LOWEST: Final = 16
TAKE_SAFE: Final = 17
TAKE_HOPE: Final = 18
TAKE_POOR: Final = 19
TAKE_POWER: Final = 20
TAKE_EARLY: Final = 21
TAKE_PLAGUED: Final = 22
TAKE_PLAGUED_HIGH: Final = 23
# Leaving it to another seat.
DUCK_HIGH: Final = 24
DUCK_HIGHEST: Final = 25
DUCK_LOWEST: Final = 26
DUCK_POWER: Final = 27
DISCARD: Final = 28
DISCARD_LONG: Final = 29
# The cards of no army.
INFECT: Final = 30
INFECT_BADLY: Final = 31
INFECT_AHEAD: Final = 32
PRAY: Final = 33
CURE: Final = 34
FORTIFY: Final = 35
FORTIFY_HOLDS: Final = 36
MOTIVES: Final = 37

# What is expected of a player who has not been watched yet. The other leanings start at 0.
USUAL: Final = {
    ADVISED: 0.7,
    LEAD_HIGH: 0.7,
    LEAD_HOPE: 1.0,
    TAKE: 0.7,
    TAKE_LAST: 0.5,
    TAKE_LAST_LOWEST: 0.8,
    TAKE_HOPE: 0.5,
    TAKE_POOR: -0.5,
    TAKE_POWER: 0.4,
    TAKE_PLAGUED: -1.0,
    TAKE_PLAGUED_HIGH: -0.8,
    DUCK_HIGHEST: 0.5,
    DUCK_LOWEST: -0.5,
    DUCK_POWER: -1.0,
    DISCARD: -0.7,
    DISCARD_LONG: -0.5,
    INFECT: 2.0,
    INFECT_BADLY: 0.6,
    INFECT_AHEAD: 0.7,
    PRAY: -1.2,
    CURE: 1.0,
    FORTIFY_HOLDS: 1.2,
}
POOR: Final = 0.25  # of the best army card's VP


@final
class Motives:
    """All the motives of one choice, kept to learn from. A card's place is its order among those that were playable."""

    def __init__(self) -> None:
        self.places, self.motives, self.amounts = vec[i64](), vec[i64](), vec[float]()

    def add(self, place: i64, motive: i64, amount: float) -> None:
        self.places, self.motives = append(self.places, place), append(self.motives, motive)
        self.amounts = append(self.amounts, amount)


@final
@mypyc_attr(acyclic=True)
class Appeal:
    """Of each playable card, by its place. Amounts are scaled so that one leaning is about as telling as another."""

    def __init__(self, appraisal: Appraisal, playable: i64, leanings: vec[float], kept: Motives | None) -> None:
        self.appraisal = appraisal
        self.deck = appraisal.deck
        self.playable = playable
        self.leanings = leanings
        self.kept = kept
        self.by_place = vec[float]([0.0] * size(playable))
        self.is_last = appraisal.table.trick.count + 1 == appraisal.settings.players
        self.place: i64 = 0
        self.leads: i64 = 0
        self.takes: i64 = 0
        self.ducks: i64 = 0
        self.note_cards()
        self.note_ends(self.leads, LEAD_HIGHEST, LEAD_LOWEST)
        self.note_ends(self.ducks, DUCK_HIGHEST, DUCK_LOWEST)
        if self.is_last:
            self.note_ends(self.takes, TAKE_LAST_HIGHEST, TAKE_LAST_LOWEST)
        else:
            self.note_ends(self.takes, TAKE_HIGHEST, TAKE_LOWEST)

    def note_cards(self) -> None:
        cards, advised, most = self.playable, i64(NONE), 0.0
        while cards:
            card = first(cards)
            cards = rest(cards)
            rating = self.appraisal.rate(card)
            if advised == NONE or rating > most:
                advised, most = card, rating
            self.turn_to(card)
            self.note_card(card)
        self.turn_to(advised)
        self.note(ADVISED)

    def note_card(self, card: i64) -> None:
        """The appraisal has just tried it."""
        table, trick, suit = self.appraisal.table, self.appraisal.trick, self.deck.suit[card]
        winner, plagued = trick.winner(), trick.worst_plague != NONE
        if suit == CLERIC:
            self.note(PRAY)
            self.note_if(CURE, table.piles.may_cover(table.mover) != 0)
        elif suit == FORTRESS:
            self.note(FORTIFY)
            self.note_if(FORTIFY_HOLDS, winner == table.mover and trick.count > 1 and not plagued)
        elif winner != table.mover and suit == PLAGUE:
            self.note(INFECT)
            self.note(INFECT_BADLY, self.height(card))
            self.note_if(INFECT_AHEAD, table.piles.total(winner) >= table.piles.total(table.mover))
        elif winner != table.mover:
            self.note_duck(card)
        elif (prize := real(self.appraisal.prize()) / real(self.deck.top_vp)) < 0.0:
            self.note(TAKE_PLAGUED)
            self.note(TAKE_PLAGUED_HIGH, self.height(card))
        elif table.trick.lead == NONE:
            self.note_lead(card, prize)
        else:
            self.note_take(card, prize)

    def note_lead(self, card: i64, prize: float) -> None:
        deck, hand, army, height = self.deck, self.appraisal.hand, self.deck.suit[card], self.height(card)
        self.leads |= only(card)
        self.note(LEAD_HIGH, height)
        self.note(LEAD_EXTREME, 2.0 * abs(height) - 1.0)
        self.note_if(LEAD_MASTER, not self.appraisal.unseen & deck.above[card])
        self.note(LEAD_HOPE, 6.0 * self.appraisal.holds * prize)
        self.note_if(LEAD_POWER, self.has_power(card))
        self.note_if(LEAD_WITH_TRUMP, hand & deck.of_suit[trump_of(army)] != 0)
        length, shortest, longest = size(hand & deck.of_suit[army]), True, True
        for other in range(i64(3)):
            others = size(hand & deck.of_suit[other])
            shortest, longest = shortest and not 0 < others < length, longest and others <= length
        self.note_if(LEAD_SHORTEST, shortest)
        self.note_if(LEAD_LONGEST, longest)

    def note_take(self, card: i64, prize: float) -> None:
        holds = self.appraisal.holds
        self.takes |= only(card)
        self.note(TAKE)
        self.note_if(TAKE_LAST, self.is_last)
        self.note(TAKE_SAFE, 2.0 * holds - 1.0)
        self.note(TAKE_HOPE, 4.0 * holds * prize - 0.5)
        self.note_if(TAKE_POOR, prize < POOR)
        self.note_if(TAKE_POWER, self.has_power(card))
        self.note(TAKE_EARLY, 2.0 * real(size(self.appraisal.hand)) / real(self.appraisal.settings.hand_size) - 1.0)

    def note_duck(self, card: i64) -> None:
        army = self.deck.suit[card]
        self.ducks |= only(card)
        self.note(DUCK_HIGH, self.height(card))
        self.note_if(DUCK_POWER, self.has_power(card))
        if army != self.appraisal.trick.led_army:
            self.note(DISCARD)
            self.note(DISCARD_LONG, real(size(self.appraisal.hand & self.deck.of_suit[army]) - 2))

    def note_ends(self, cards: i64, highest: i64, lowest: i64) -> None:
        """Most people play from one end of the cards that would do the same job."""
        if not rest(cards):
            return
        top = bottom = self.deck.cv[first(cards)]
        others = rest(cards)
        while others:
            top, bottom = max(top, self.deck.cv[first(others)]), min(bottom, self.deck.cv[first(others)])
            others = rest(others)
        while cards and top != bottom:
            self.turn_to(first(cards))
            self.note_if(highest, self.deck.cv[first(cards)] == top)
            self.note_if(lowest, self.deck.cv[first(cards)] == bottom)
            cards = rest(cards)

    def height(self, card: i64) -> float:
        """From -1 for the lowest of its suit to 1 for the highest."""
        others = max(1, size(self.deck.of_suit[self.deck.suit[card]]) - 1)
        return 1.0 - 2.0 * real(size(self.deck.above[card])) / real(others)

    def has_power(self, card: i64) -> bool:
        return PRINCESS <= self.deck.power[card] <= ALCHEMIST

    def turn_to(self, card: i64) -> None:
        self.place = place_of(card, self.playable)

    def note_if(self, motive: i64, applies: bool) -> None:
        if applies:
            self.note(motive)

    def note(self, motive: i64, amount: float = 1.0) -> None:
        self.by_place[self.place] += self.leanings[motive] * amount
        if self.kept is not None:
            self.kept.add(self.place, motive, amount)


def place_of(card: i64, playable: i64) -> i64:
    return size(playable & (only(card) - 1))
