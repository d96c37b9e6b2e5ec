# compiled
"""The state of a game of Plethora: the public table, and the front of the top card."""

from typing import TYPE_CHECKING, final

from librt.random import Random
from librt.vecs import append
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.history import action_in, entry_of
from plaza.core.seats import CHANCE, EVERYONE
from plaza.core.state import State
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.chance import sides_showing
from plaza.games.plethora.rules.scoring import leaders, nobility_of, tallies_of
from plaza.games.plethora.rules.table import DRAW, NOBILITY, OVER, ROLL, TILES, Table
from plaza.games.plethora.rules.turn import list_legal, make, make_chance

if TYPE_CHECKING:
    from plaza.core.game import Game


@final
class PlethoraState(State):
    def __init__(self, game: "Game", table: Table, top: i64) -> None:
        super().__init__(game, table.mover())
        self.table = table
        self.top = top  # NONE while chance is to name it

    def list_actions(self, buffer: Actions) -> None:
        list_legal(self.table, buffer)

    def advance(self, action: i64) -> None:
        table = self.table
        move = table.settings.verbs.read(action)
        if table.phase > ROLL:
            make(table, move, self.top)
        else:
            if table.phase == DRAW:
                self.top = move.first
            make_chance(table, move)
        if table.phase == DRAW:
            self.top = NONE
        self.mover = table.mover()

    def step(self, action: i64) -> None:
        top = self.top
        self.past = append(self.past, entry_of(self.mover, action, self.witnesses(action)))
        self.advance(action)
        if top != NONE and (self.top == NONE or self.table.phase == OVER):
            self.reveal(top)

    def reveal(self, card: i64) -> None:
        """Fill in the last `top` of the history. A sample's has only the back of the card."""
        verbs = self.table.settings.verbs
        for index in range(i64(len(self.past)) - 1, -1, -1):
            if verbs.top.owns(action_in(self.past[index])):
                self.past[index] = entry_of(CHANCE, verbs.top.of(card), EVERYONE)
                return

    def witnesses(self, action: i64) -> i64:
        return 0 if self.table.phase == DRAW and not self.table.to_draw else EVERYONE

    def weight(self, action: i64) -> i64:
        table = self.table
        return sides_showing(table, table.settings.verbs.roll.value_in(action)) if table.phase == ROLL else i64(1)

    def chance_key(self) -> i64:
        table = self.table
        if table.phase == ROLL:
            return (table.turn * 4 + table.dice.rolled) * 4 + ROLL
        if table.phase == DRAW:
            return table.pile.tops * 4 + DRAW
        return table.city.laid * 4 + TILES if table.phase == TILES else len(table.city.keeps) * 4 + NOBILITY

    def fork(self) -> State:
        return PlethoraState(self.game, self.table.copy(), self.top)

    def tallies(self) -> list[dict[str, int]]:
        return tallies_of(self.table)

    def winning_seats(self) -> i64:
        return leaders(self.table.settings.nobility, self.table.mats)

    def ended_by_limit(self) -> bool:
        return self.table.phase == OVER and self.table.cards_to_go() > 0

    def turn_number(self) -> i64:
        return self.table.turn

    def score(self, seat: i64) -> i64:
        mat = self.table.mats[seat]
        return nobility_of(self.table.settings.nobility, mat.nobility, mat.purse())

    def random_chance(self, rng: Random, buffer: Actions) -> i64:
        table = self.table
        if table.phase == ROLL:
            faces = table.settings.dice[table.dice.rolled]
            return table.settings.verbs.roll.of(faces[rng.randrange(len(faces))])
        if table.phase == DRAW:
            return table.settings.verbs.top.of(table.pile.random_card(rng))
        return self.random_action(rng, buffer)
