"""Following Plague from one seat. The others' hands stay empty, but for the card that one is about to play."""

from functools import reduce
from itertools import combinations
from operator import and_
from typing import Any, cast

from plaza.core.bits import first, has, only, size
from plaza.core.errors import IllegalMove, PlazaError
from plaza.core.following import Follower, Question, Sight
from plaza.games.plague.companion.cards import choices_of
from plaza.games.plague.components.cards import Card
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import DEAL, PLAY


class PlagueFollower(Follower[PlagueState]):
    starts_late = "Rounds won"

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(cast(Any, self.game.words).cards)

    def start(self, rounds_played: int, scores: list[int]) -> None:
        table = self.state.table
        if not all(0 <= won <= min(rounds_played, table.settings.rounds_to_win - 1) for won in scores):
            raise PlazaError("Nobody can have won more rounds than were played, or enough to end the game.")
        table.round = rounds_played
        table.restore("rounds_won", scores)

    def unseen(self) -> int:
        table = self.state.table
        return table.settings.deck.in_play & ~(table.played | (0 if self.seat is None else self.state.hands[self.seat]))

    def unseen_move(self) -> str | None:
        table = self.state.table
        return "deal ?" if table.phase == DEAL and table.dealing_to() != self.seat else None

    def make_unseen(self, sight: Sight) -> None:
        self.step_veiled(self.state.table.settings.verbs.deal.of(first(self.unseen())))
        self._empty_other_hands()

    def make(self, action: int) -> None:
        state, table = self.state, self.state.table
        verbs, mover = table.settings.verbs, state.mover
        if table.phase == PLAY and mover != self.seat and verbs.play.owns(action):
            card = verbs.play.value_in(action)
            self._check_could_play(card)
            state.hands[mover] = only(card)
            state.offer()
        super().make(action)
        self._empty_other_hands()

    def _empty_other_hands(self) -> None:
        for seat in self.others():
            self.state.hands[seat] = 0
        self.state.offer()

    def _check_could_play(self, card: int) -> None:
        table, name = self.state.table, self.cards[card].name
        deck, mover = table.settings.deck, table.mover
        if not has(self.unseen(), card):
            where = "is not in this game" if not has(deck.in_play, card) else "is in your hand"
            raise IllegalMove(f"The {name} {'has been played' if has(table.played, card) else where}.", "turn")
        if has(table.missing[mover], card):
            raise IllegalMove(
                f"They cannot hold the {name}: they would have had to play one like it earlier.", "follow"
            )
        if has(deck.cleric, card) and not table.plague_seen() and table.hand_size(mover) > 1:
            raise IllegalMove("No plague has been played this round, so the Cleric must wait for one.", "cleric")
        missing = {seat: table.missing[seat] for seat in self.others()}
        missing[mover] |= table.trick.shown_missing(card)
        # Hall's condition: any set of seats needs enough cards that one of them could hold.
        for seats in (group for count in range(len(missing)) for group in combinations(missing, count + 1)):
            held = sum(table.hand_size(seat) - (seat == mover) for seat in seats)
            if held > size(self.unseen() & ~only(card) & ~reduce(and_, (missing[seat] for seat in seats))):
                raise IllegalMove(
                    f"They could not play the {name}: with so few other cards unseen, they must be able to follow.",
                    "follow",
                )

    def question(self, names: list[str]) -> Question:
        table = self.state.table
        if table.phase not in (DEAL, PLAY):
            return super().question(names)
        verb, text = "play", f"Which card did {names[table.mover]} play?"
        if table.phase == DEAL:
            held, full = table.hand_size(self.viewer), table.settings.hand_size
            verb, text = "deal", f"Round {table.round + 1}: your card {held + 1} of {full}."
        cards = choices_of(self.cards, self.unseen())
        return Question(text, [card._replace(value={"move": f"{verb} {card.value}"}) for card in cards])


FOLLOWER = PlagueFollower
