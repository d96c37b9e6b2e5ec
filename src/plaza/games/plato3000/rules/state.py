# compiled
"""The state of a game of Plato 3000: the public table, and the hidden cards."""

from typing import TYPE_CHECKING, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import only
from plaza.core.seats import CHANCE, EVERYONE
from plaza.core.state import State
from plaza.core.verbs import Verb
from plaza.games.plato3000.rules.bag import Bag, copies_of, empty_bag, empty_bags
from plaza.games.plato3000.rules.scoring import Score
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.standings import Standings
from plaza.games.plato3000.rules.table import (
    DEAL,
    DRAW,
    EXPLORE,
    GIVE,
    OVER,
    Table,
    new_table,
)
from plaza.games.plato3000.rules.turn import list_choices, make

if TYPE_CHECKING:
    from plaza.core.game import Game


@final
class PlatoState(State):
    def __init__(self, game: "Game", table: Table, stock: Bag, hands: list[Bag], viewed: Bag, told: list[Bag]) -> None:
        super().__init__(game, table.mover())
        self.table = table
        self.stock = stock  # the Draw Deck's face-down cards
        self.hands = hands
        self.viewed = viewed
        self.told = told  # with partners, for each seat: the cards that its partner knows it to hold

    def list_actions(self, buffer: Actions) -> None:
        table = self.table
        if self.mover != CHANCE:
            list_choices(table, self.hands[self.mover], self.viewed, buffer)
        elif table.face_down:
            self.chance_verb().add_each(buffer, self.stock.cards)
        else:
            buffer.add(self.draw_from_under())

    def chance_verb(self) -> Verb:
        verbs = self.table.settings.verbs
        return verbs.deal if self.table.phase == DEAL else verbs.draw

    def draw_from_under(self) -> i64:
        return self.table.settings.verbs.draw.of(self.table.under.cards[0])

    def advance(self, action: i64) -> None:
        make(self, self.table.settings.verbs.read(action))
        self.mover = self.table.mover()

    # Cards in and out of hands.

    def deal(self, card: i64) -> None:
        table = self.table
        seat = table.dealing_to()
        self.stock.remove(card)
        table.face_down -= 1
        self.hands[seat].add(card)
        table.hand_sizes[seat] += 1
        if table.hand_sizes[table.settings.players - 1] == table.settings.hand_size:
            table.phase = EXPLORE

    def note_held(self, card: i64) -> None:
        self.table.known.held[self.table.seat].add(card)
        if self.told:
            self.told[self.table.seat].add(card)

    def take_up(self, card: i64) -> None:
        table = self.table
        self.hands[table.seat].add(card)
        table.hand_sizes[table.seat] += 1
        table.known.hidden.add(card)
        self.note_held(card)

    def put_down(self, card: i64) -> None:
        table = self.table
        seat = table.seat
        self.hands[seat].remove(card)
        table.hand_sizes[seat] -= 1
        table.known.leaves_hand(seat, table.settings.team_of(seat), card)
        if self.told:
            self.told[seat].remove_if_any(card)

    def gather_cards(self, standings: Standings) -> None:
        """For the next round."""
        fresh = new_round(self.game, standings)
        self.table, self.stock, self.hands, self.told = fresh.table, fresh.stock, fresh.hands, fresh.told

    # What the rest of Plaza asks.

    def witnesses(self, action: i64) -> i64:
        table = self.table
        if table.phase == DEAL:
            return only(table.dealing_to())
        if table.phase == DRAW and table.face_down:
            return only(table.seat)
        return only(table.seat) | only(partner_of(table.seat)) if table.phase == GIVE else EVERYONE

    def weight(self, action: i64) -> i64:
        return self.stock.copies[self.chance_verb().value_in(action)] if self.table.face_down else 1

    def random_chance(self, rng: Random, buffer: Actions) -> i64:
        return self.chance_verb().of(self.stock.random_card(rng)) if self.table.face_down else self.draw_from_under()

    def chance_key(self) -> i64:
        return self.table.round * 1024 + self.table.face_down

    def fork(self) -> State:
        hands, told = copies_of(self.hands), copies_of(self.told)
        return PlatoState(self.game, self.table.copy(), self.stock.copy(), hands, self.viewed.copy(), told)

    def tallies(self) -> list[dict[str, int]]:
        table = self.table
        return [
            {"total": table.standings.totals[seat], "round": Score(table.societies, seat, self.hands[seat]).total()}
            for seat in range(table.settings.players)
        ]

    def winning_seats(self) -> i64:
        return self.table.standings.leading_seats()

    def ended_by_limit(self) -> bool:
        return self.table.phase == OVER and not self.table.standings.is_won()

    def round_number(self) -> i64:
        return self.table.round

    def turn_number(self) -> i64:
        return self.table.standings.turns + (0 if self.table.phase == OVER else self.table.turns)

    def score(self, seat: i64) -> i64:
        """The total of the seat's team."""
        return self.table.standings.team_total(self.table.settings.team_of(seat))


def new_round(game: "Game", standings: Standings) -> PlatoState:
    settings = standings.settings
    deck, players = settings.deck, settings.players
    hands, told = empty_bags(players, deck.rows), empty_bags(players if settings.partners else 0, deck.rows)
    return PlatoState(game, new_table(standings), deck.box.copy(), hands, empty_bag(deck.rows), told)
