# compiled
"""The state of a game of Plague: the public table, and the hands."""

from typing import TYPE_CHECKING, Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import member_at, only, random_member, rest, size
from plaza.core.history import entry_of
from plaza.core.parts import filled
from plaza.core.seats import CHANCE, EVERYONE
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
        self.table: Final = table
        self.hands = hands
        # The legal moves are the awaited verb with each of `choices`, and maybe `keep`. `offer` finds them once a move.
        self.choices: i64 = 0
        # The deals that were last listed, and their cards: so long a list is quicker to mend than to make.
        self._deals: list[int] | None = None
        self._listed: i64 = 0
        self.offer()

    def undealt(self) -> i64:
        cards = self.table.settings.deck.in_play & ~self.table.played
        for hand in self.hands:
            cards &= ~hand
        return cards

    def offer(self) -> None:
        self.mover = self.table.mover
        if self.table.phase == PLAY:
            self.choices = self.table.trick.playable(self.hands[self.mover], self.table.plague_seen())
        elif self.table.phase == DEAL:
            self.choices = self.undealt()
        else:
            self.choices = answers(self.table)

    def list_actions(self, buffer: Actions) -> None:
        self.table.awaited().add_each(buffer, self.choices)
        if may_keep(self.table):
            buffer.add(self.table.settings.verbs.keep.action)

    def legal_actions(self) -> list[int]:
        table = self.table
        if table.phase == DEAL:
            return self.deals().copy()
        actions = table.settings.verbs.listed(table.awaited(), self.choices)
        if may_keep(table):
            actions.append(table.settings.verbs.keep.action)
        return actions

    def deals(self) -> list[int]:
        settings, deals, changed = self.table.settings, self._deals, self._listed ^ self.choices
        if deals is not None and changed & self._listed and not rest(changed):  # one card has gone
            deals.pop(size(self.choices & (changed - 1)))
        elif deals is None or changed:
            verbs = settings.verbs
            deals = verbs.listed(verbs.deal, self.choices) if self.table.dealt else settings.deals.copy()
        self._deals, self._listed = deals, self.choices
        return deals

    def allows(self, action: i64) -> bool:
        if self.table.awaited().is_with_any(action, self.choices):
            return True
        return action == self.table.settings.verbs.keep.action and may_keep(self.table)

    def apply(self, action: object) -> None:
        super().apply(action)  # CPython's quick call needs the method on the object's own class

    def advance(self, action: i64) -> None:
        if self.table.phase == DEAL:
            self.deal(only(self.table.settings.verbs.deal.value_in(action)))
            return
        if self.table.phase == PLAY:
            card = self.table.settings.verbs.play.value_in(action)
            self.hands[self.mover] &= ~only(card)
            play_card(self.table, card)
        else:
            make(self.table, action)
        clear_finished_trick(self.table)
        self.offer()

    def deal(self, card: i64) -> None:
        self.hands[self.table.dealing_to()] |= card
        self.choices &= ~card
        deal_card(self.table)
        if self.table.phase != DEAL:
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
        return self.table.settings.verbs.deal.of(random_member(self.choices, rng))

    def step_by_chance(self, rng: Random, buffer: Actions) -> None:
        while self.table.phase == DEAL:
            self.deal_hand(self.table.dealing_to(), rng)
        self.offer()

    def deal_hand(self, seat: i64, rng: Random) -> None:
        past, undealt, left = self.past, self.choices, size(self.choices)
        for _ in range(self.table.dealt, (seat + 1) * self.table.settings.hand_size):
            card = member_at(undealt, rng.randrange(left))
            undealt, left = undealt & ~only(card), left - 1
            past = append(past, entry_of(CHANCE, self.table.settings.verbs.deal.of(card), only(seat)))
            deal_card(self.table)
        self.hands[seat] |= self.choices & ~undealt
        self.past, self.choices = past, undealt


def first_state(game: "Game", settings: Settings) -> PlagueState:
    return PlagueState(game, new_table(settings), filled(settings.players, 0))
