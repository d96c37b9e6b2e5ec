# compiled
"""The state of a game of Plague: the public table, and the hands."""

from typing import TYPE_CHECKING, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import only, random_member, size
from plaza.core.parts import filled
from plaza.core.seats import EVERYONE
from plaza.core.state import State
from plaza.games.plague.rules.powers import answers, may_keep
from plaza.games.plague.rules.scoring import game_winners, tallies_of
from plaza.games.plague.rules.setup import Settings
from plaza.games.plague.rules.table import DEAL, PLAY, Table, new_table
from plaza.games.plague.rules.turn import clear_finished_trick, deal_card, make, play_card

if TYPE_CHECKING:
    from plaza.core.game import Game


@final
class PlagueState(State):
    def __init__(self, game: "Game", table: Table, hands: vec[i64]) -> None:
        super().__init__(game, table.mover)
        self.table = table
        self.hands = hands
        # The legal moves are the awaited verb with each of `choices`, and maybe `keep`. `offer` finds them once a move.
        self.choices: i64 = 0
        self.deals: list[int] = []  # the same, listed, during a deal: so long a list is quicker to copy than to make
        self.offer()

    def undealt(self) -> i64:
        cards = self.table.settings.deck.in_play & ~self.table.played
        for hand in self.hands:
            cards &= ~hand
        return cards

    def offer(self) -> None:
        table = self.table
        self.mover = table.mover
        if table.phase == PLAY:
            self.choices = table.trick.playable(self.hands[self.mover], table.plague_seen())
        elif table.phase == DEAL:
            verbs = table.settings.verbs
            self.choices = self.undealt()
            self.deals = verbs.listed(verbs.deal, self.choices) if table.dealt else table.settings.deals.copy()
        else:
            self.choices = answers(table)

    def list_actions(self, buffer: Actions) -> None:
        self.table.awaited().add_each(buffer, self.choices)
        if may_keep(self.table):
            buffer.add(self.table.settings.verbs.keep.action)

    def legal_actions(self) -> list[int]:
        table = self.table
        if table.phase == DEAL:
            return self.deals.copy()
        actions = table.settings.verbs.listed(table.awaited(), self.choices)
        if may_keep(table):
            actions.append(table.settings.verbs.keep.action)
        return actions

    def allows(self, action: i64) -> bool:
        if self.table.awaited().is_with_any(action, self.choices):
            return True
        return action == self.table.settings.verbs.keep.action and may_keep(self.table)

    def apply(self, action: object) -> None:
        super().apply(action)  # CPython's quick call needs the method on the object's own class

    def advance(self, action: i64) -> None:
        table = self.table
        if table.phase == DEAL:
            self.deal(only(table.settings.verbs.deal.value_in(action)))
            return
        if table.phase == PLAY:
            card = table.settings.verbs.play.value_in(action)
            self.hands[self.mover] &= ~only(card)
            play_card(table, card)
        else:
            make(table, action)
        clear_finished_trick(table)
        self.offer()

    def deal(self, card: i64) -> None:
        table = self.table
        self.hands[table.dealing_to()] |= card
        self.deals.pop(size(self.choices & (card - 1)))
        self.choices &= ~card
        deal_card(table)
        if table.phase != DEAL:
            self.deals.clear()
            self.offer()

    def witnesses(self, action: i64) -> i64:
        return only(self.table.dealing_to()) if self.table.phase == DEAL else i64(EVERYONE)

    def chance_key(self) -> i64:
        return self.table.round * 64 + self.table.dealt

    def fork(self) -> State:
        return PlagueState(self.game, self.table.copy(), self.hands[:])

    def tallies(self) -> list[dict[str, int]]:
        return tallies_of(self.table)

    def winning_seats(self) -> i64:
        return game_winners(self.table)

    def round_number(self) -> i64:
        return self.table.round

    def turn_number(self) -> i64:
        return self.table.round * self.table.settings.hand_size + self.table.tricks_done

    def score(self, seat: i64) -> i64:
        return self.table.rounds_won[seat]

    def random_action(self, rng: Random, buffer: Actions) -> i64:
        if self.table.phase == PLAY:
            return self.table.settings.verbs.play.of(random_member(self.choices, rng))
        return super().random_action(rng, buffer)

    def random_chance(self, rng: Random, buffer: Actions) -> i64:
        return self.deals[rng.randrange(len(self.deals))]


def first_state(game: "Game", settings: Settings) -> PlagueState:
    return PlagueState(game, new_table(settings), filled(settings.players, 0))
