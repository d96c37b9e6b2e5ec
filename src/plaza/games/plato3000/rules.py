# compiled
"""The state of a game of Plato 3000: the public table, the hidden cards, and what each move does to them."""

from typing import TYPE_CHECKING, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, has, only
from plaza.core.seats import CHANCE, EVERYONE
from plaza.core.state import State
from plaza.games.plato3000.bag import Bag, copies_of, empty_bag, empty_bags
from plaza.games.plato3000.choices import list_choices
from plaza.games.plato3000.deck import METAPHYSICS, PHYSICS, SOLDIER
from plaza.games.plato3000.scoring import Score
from plaza.games.plato3000.settings import LOOK_MORE, RESEARCH, partner_of
from plaza.games.plato3000.standings import Standings
from plaza.games.plato3000.table import (
    DEAL,
    DRAW,
    ELIMINATE,
    EXPAND,
    EXPLORE,
    GIVE,
    LOOK,
    OVER,
    RECOVER,
    RESEARCH_DISCARD,
    SCRAP_DISCARD,
    SIFT,
    Table,
    new_table,
)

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
            buffer.add_each(self.chance_verb(), self.stock.cards)
        else:
            buffer.add(self.draw_from_under())

    def chance_verb(self) -> i64:
        return self.table.settings.deal if self.table.phase == DEAL else self.table.settings.draw

    def draw_from_under(self) -> i64:
        return self.table.settings.draw + self.table.under.cards[0]

    def advance(self, action: i64) -> None:
        table = self.table
        settings = table.settings
        if table.phase == DRAW:
            self.draw(action - settings.draw)
        elif table.phase == EXPAND:
            self.expand(action)
        elif table.phase == DEAL:
            self.deal(action - settings.deal)
        elif table.phase == SIFT:
            self.sift(action)
        elif action == RESEARCH:
            self.research()
        elif table.phase == LOOK:
            self.look(settings.fisherman_view if action == LOOK_MORE else settings.research_view)
        elif table.phase == ELIMINATE:
            self.eliminate(action)
        elif table.phase == GIVE:
            self.give(action - settings.give)
        else:
            self.excavate(action)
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

    # Explore.

    def excavate(self, action: i64) -> None:
        table = self.table
        settings = table.settings
        place = action - settings.take
        pile, depth = table.discards[place // settings.depths % 2], place % settings.depths + 1
        if action >= settings.pick:
            self.take_up(pile.remove(depth))
        else:
            for _ in range(depth):
                self.take_up(pile.remove(1))
        table.phase = EXPAND

    def research(self) -> None:
        table = self.table
        if table.society().may_view_fewer() and table.deck_size() > table.settings.research_view:
            table.phase = LOOK
        elif table.deck_size():
            self.look(table.society().most_viewed())

    def look(self, cards: i64) -> None:
        self.table.to_come = min(cards, self.table.deck_size())
        self.table.phase = DRAW

    def draw(self, card: i64) -> None:
        table = self.table
        if table.face_down:
            self.stock.remove(card)
            table.face_down -= 1
        else:
            table.under.remove(table.under.size())
            table.known.hidden.add(card)
            table.known.viewed.add(card)
        if table.deck_size() == 0:
            table.deck_ran_out = True
        self.viewed.add(card)
        table.viewing += 1
        table.to_come -= 1
        if table.to_come == 0:
            table.phase = SIFT
            if table.is_sifted():
                self.keep()

    def sift(self, action: i64) -> None:
        table = self.table
        settings = table.settings
        if action < settings.shed:
            card = action - settings.toss
            self.viewed.remove(card)
            table.viewing -= 1
            table.known.hidden.remove(card)
            table.known.viewed.remove_if_any(card)
            table.discards[RESEARCH_DISCARD].add(card)
        elif action < settings.keep:
            self.put_down(action - settings.shed)
            table.sheds += 1
            table.discards[RESEARCH_DISCARD].add(action - settings.shed)
        if action == settings.keep or table.is_sifted():
            self.keep()

    def keep(self) -> None:
        table = self.table
        self.viewed.pour_into(self.hands[table.seat])
        table.hand_sizes[table.seat] += table.viewing
        seen = table.known.viewed
        while seen.cards:
            card = first(seen.cards)
            seen.remove(card)
            self.note_held(card)
        table.viewing = table.sheds = 0
        table.phase = EXPAND

    # Expand.

    def expand(self, action: i64) -> None:
        table = self.table
        settings = table.settings
        if action >= settings.discard:
            self.discard(action - settings.discard)
        elif action == settings.trade:
            table.traded = True
            table.phase, table.to_come = GIVE, 2 * settings.trade_size
        elif action >= settings.extend:
            self.lay(action - settings.extend)
        elif action >= settings.begin:
            table.begun = True
            for card in settings.openings.sets[action - settings.begin]:
                self.lay(card)
        else:
            table.theorised = True
            self.lay(action - settings.theory)

    def lay(self, card: i64) -> None:
        table = self.table
        self.put_down(card)
        table.society().add(card)
        power = table.settings.deck.power[card]
        if power == PHYSICS:
            self.research()
        elif power == METAPHYSICS:
            table.phase = RECOVER
        elif power == SOLDIER and not has(table.soldiers_used, table.seat):
            table.soldiers_used |= only(table.seat)
            table.phase = ELIMINATE

    def eliminate(self, action: i64) -> None:
        table = self.table
        settings = table.settings
        if action != settings.spare:
            target = action - settings.eliminate
            seat, card = target // settings.deck.rows, target % settings.deck.rows
            table.societies[seat].remove(card)
            table.under.add(card)
        table.phase = EXPAND

    def give(self, card: i64) -> None:
        table = self.table
        giver = self.mover
        taker = partner_of(giver)
        self.hands[giver].remove(card)
        self.hands[taker].add(card)
        table.hand_sizes[giver] -= 1
        table.hand_sizes[taker] += 1
        self.told[giver].remove_if_any(card)
        self.told[taker].add(card)
        table.known.gives_unseen(giver, table.settings.team_of(giver))
        table.to_come -= 1
        if table.to_come == 0:
            table.phase = EXPAND

    # Decay, and the end of a round.

    def discard(self, card: i64) -> None:
        table = self.table
        self.put_down(card)
        table.discards[SCRAP_DISCARD].add(card)
        table.turns += 1
        if not table.round_is_over():
            table.pass_turn()
            return
        standings = table.standings.after(table.societies, self.hands, table.turns)
        if standings.is_final():
            table.standings, table.phase = standings, OVER
        else:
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
        return self.stock.copies[action - self.chance_verb()] if self.table.face_down else 1

    def random_chance(self, rng: Random, buffer: Actions) -> i64:
        return self.chance_verb() + self.stock.random_card(rng) if self.table.face_down else self.draw_from_under()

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
