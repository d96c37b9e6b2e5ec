"""Following Plato 3000 from one seat. Before another seat moves, its hand is made of the cards that it names."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, cast

from plaza.core.actions import Actions
from plaza.core.errors import IllegalMove, PlazaError
from plaza.core.following import Choice, Follower, Question, Sight
from plaza.core.game import Game
from plaza.core.seats import CHANCE
from plaza.core.text import capital, counted
from plaza.core.view import View
from plaza.games.plato3000.companion.pad import choices_of
from plaza.games.plato3000.components.cards import named
from plaza.games.plato3000.rules.bag import Bag, empty_bag
from plaza.games.plato3000.rules.deck import NONE
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import DEAL, DRAW, GIVE, OVER
from plaza.games.plato3000.rules.turn import list_choices
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text.notation import PlatoNotation

FROM_THE_HAND = ("discard", "shed", "extend", "begin", "theory", "give")


class PlatoFollower(Follower[PlatoState]):
    starts_late = "Points"

    def __init__(self, game: Game, seat: int | None) -> None:
        super().__init__(game, seat)
        self.notation = cast(PlatoNotation, game.notation)
        self.cards = self.notation.cards
        self.shown: dict[int, list[int]] = {}  # of the others' hands, as a round is scored

    @classmethod
    def seen_in(cls, view: View) -> list[dict[str, Any]]:
        """After the discard that ends a round come the others' cards."""
        cards, sights, seen = cast(PlatoNotation, view.game.notation).cards, super().seen_in(view), []
        shown = iter(list(cast(PlatoView, view).table.standings.shown))
        for sight, following in zip(sights, [*sights[1:], {"move": "deal"}], strict=False):
            seen.append(sight)
            if sight["move"].startswith("discard") and following["move"].startswith("deal"):
                for seat in range(view.game.players):
                    hand = [cards[row].id for row in iter(lambda: next(shown, NONE), NONE)]
                    seen += [{"mover": seat, "shown": card} for card in hand if seat != view.seat]
        return seen

    def start(self, rounds_played: int, scores: list[int]) -> None:
        standings = self.state.table.standings
        standings.restore("totals", scores)
        standings.rounds, standings.target_reached = rounds_played, max(scores) >= standings.settings.target
        if standings.is_won() or rounds_played >= standings.settings.round_limit:
            raise PlazaError("With those scores and rounds, the game is over.")
        standings.starting_team = standings.starter_after(0)
        self.state.gather_cards(standings)

    def unseen_move(self) -> str | None:
        table = self.state.table
        if table.phase == DEAL and table.dealing_to() != self.seat:
            return "deal ?"
        if table.phase == DRAW and table.face_down and table.seat != self.seat:
            return "draw ?"
        return "give ?" if table.phase == GIVE and self.seat not in (table.seat, partner_of(table.seat)) else None

    def make_unseen(self, sight: Sight) -> None:
        stand_in = next(card for card in self.cards if card.copies)
        action = self.game.action_of(sight["move"].replace("?", stand_in.id))
        self._arrange(self.state, action)
        self.step_veiled(action)

    def make(self, action: int) -> None:
        trial = cast(PlatoState, self.state.fork())
        self._arrange(trial, action)
        self._check_unseen_copies(action)
        trial.apply(action)
        if trial.table.round > self.state.table.round or trial.table.phase == OVER:
            self.waiting, self.shown = action, {seat: [] for seat in self.others()}
            self._score_if_all_shown(action)
            return
        if self.unseen_move() is None:
            self._check_possible(trial)
        self._arrange(self.state, action)
        super().make(action)

    def complete(self, action: int, sight: Sight) -> None:
        seat = self._next_to_show(action)
        row = next((row for row, card in enumerate(self.cards) if card.id == sight.get("shown")), None)
        if seat is None or row is None or sight.get("mover", seat) != seat:
            raise PlazaError(f"The round is over, so a card that seat {seat} showed is due here.")
        if row not in self._left_to_show(action, seat):
            raise IllegalMove(f"They cannot be holding {named([self.cards[row]])}, by what has been seen.", "scoring")
        self.shown[seat].append(row)
        self._score_if_all_shown(action)

    def question(self, names: list[str]) -> Question:
        table, mover = self.state.table, self.state.mover
        if self.waiting is not None:
            seat = cast(int, self._next_to_show(self.waiting))
            place, kept = len(self.shown[seat]) + 1, self._kept(self.waiting, seat)
            text = f"The round is over. {names[seat]}’s card {place} of {kept}."
            return Question(text, self._buttons(self._left_to_show(self.waiting, seat), lambda card: {"shown": card}))
        if mover == CHANCE:
            verb, rows = self.state.chance_verb().name, self._unknown() if table.face_down else [table.under.cards[0]]
            text = (
                f"Round {table.round + 1}: your card {table.hand_sizes[self.viewer] + 1} of {table.settings.hand_size}."
            )
            text = (
                text
                if table.phase == DEAL
                else f"Which card was drawn? {capital(counted(table.to_come, 'card'))} to come."
            )
            return Question(text, self._buttons(rows, lambda card: {"move": f"{verb} {card}"}))
        possible = self._bag((self._unknown() + self._known_of(self.state, mover)).elements())
        list_choices(table, possible, possible, actions := Actions())
        return Question(f"What did {names[mover]} do?", [self._button(action, names) for action in actions.as_list()])

    # Stand-ins.

    def _bag(self, rows: Iterable[int]) -> Bag:
        bag = empty_bag(len(self.cards))
        for row in rows:
            bag.add(row)
        return bag

    def _arrange(self, state: PlatoState, action: int) -> None:
        table, deed, mover = state.table, self.notation.deeds[action], state.mover
        rows = list(deed.rows) or [0]
        if mover == CHANCE:
            state.stock = self._bag(rows)
        elif mover != self.seat:
            size = table.hand_sizes[mover]
            if deed.verb in FROM_THE_HAND and len(rows) > size:
                raise IllegalMove(f"They hold only {counted(size, 'card')}.", "turn")
            state.hands[mover] = self._bag((rows + rows[:1] * size)[:size])
            if mover == table.seat:
                state.viewed = self._bag(rows[:1] * table.viewing)

    # What could be where.

    def _unknown(self, state: PlatoState | None = None) -> Counter[int]:
        """The hidden cards whose place the seat does not know. A count is negative where too many have been seen."""
        view = cast(PlatoView, self.game.view_of(state or self.state, self.viewer))
        known = view.table.known
        pools = [pool for team, pool in enumerate(known.pooled) if view.knows_of_pool(team)]
        left = Counter(dict(enumerate(known.hidden.copies)))
        left.subtract(row for bag in (*view.hands, view.viewed, *pools) for row in bag.as_list())
        return Counter({row: count for row, count in left.items() if count})

    def _known_of(self, state: PlatoState, seat: int) -> Counter[int]:
        """The cards that are known to be with that seat, or may be since a trade."""
        view, team = cast(PlatoView, self.game.view_of(state, self.viewer)), state.table.settings.team_of(seat)
        pool = [view.table.known.pooled[team]] if view.table.known.pooled and view.knows_of_pool(team) else []
        return Counter(row for bag in (view.hands[seat], view.viewed, *pool) for row in bag.as_list())

    def _check_unseen_copies(self, action: int) -> None:
        table, deed, mover = self.state.table, self.notation.deeds[action], self.state.mover
        is_secret = mover != self.seat and deed.verb in ("deal", "draw", "toss", *FROM_THE_HAND)
        if not is_secret or self.unseen_move() or (table.phase == DRAW and not table.face_down):
            return
        possible = self._unknown() + (Counter() if mover == CHANCE else self._known_of(self.state, mover))
        if lacking := Counter(deed.rows) - possible:
            raise IllegalMove(f"Every {self.cards[next(iter(lacking))].name} is already accounted for.", "values")

    def _check_possible(self, after: PlatoState) -> None:
        view, table = cast(PlatoView, self.game.view_of(after, self.viewer)), after.table
        room = [table.hand_sizes[seat] - view.hands[seat].size for seat in range(self.game.players)]
        pools = [(team, pool.size) for team, pool in enumerate(table.known.pooled) if view.knows_of_pool(team)]
        fits = all(size <= sum(room[seat] for seat in self.game.teams[team]) for team, size in pools)
        if (
            min(room) < 0
            or not fits
            or view.viewed.size > table.viewing
            or min(self._unknown(after).values(), default=0) < 0
        ):
            raise IllegalMove("They cannot have had that: all that they hold is known, and it is not among it.", "turn")

    # The hands that are shown.

    def _kept(self, discard: int, seat: int) -> int:
        return self.state.table.hand_sizes[seat] - (seat == self.state.mover)

    def _next_to_show(self, discard: int) -> int | None:
        return next((seat for seat, rows in self.shown.items() if len(rows) < self._kept(discard, seat)), None)

    def _left_to_show(self, discard: int, seat: int) -> Counter[int]:
        state, (discarded,) = self.state, self.notation.deeds[discard].rows
        view = cast(PlatoView, self.game.view_of(state, self.viewer))
        held = {
            other: Counter(rows) + Counter([discarded] * (other == state.mover)) for other, rows in self.shown.items()
        }
        certain = Counter(view.hands[seat].as_list()) - held[seat]
        if certain.total() >= self._kept(discard, seat) - len(self.shown[seat]):
            return certain
        left = Counter(state.table.known.hidden.as_list())
        for other in range(self.game.players):
            known = Counter(view.hands[other].as_list())
            left -= held[other] if other == seat else known | held.get(other, Counter())
        return left

    def _score_if_all_shown(self, discard: int) -> None:
        if self._next_to_show(discard) is None:
            for seat, rows in self.shown.items():
                self.state.hands[seat] = self._bag(
                    [*rows, *self.notation.deeds[discard].rows[: seat == self.state.mover]]
                )
            self.waiting = None
            super().make(discard)

    # Buttons.

    def _buttons(self, rows: Iterable[int], sight: Any) -> list[Choice]:
        return [each._replace(value=sight(each.value)) for each in choices_of(self.cards[row] for row in rows)]

    def _button(self, action: int, names: list[str]) -> Choice:
        deed, move = self.notation.deeds[action], self.game.move_of(action)
        if deed.verb in ("toss", *FROM_THE_HAND):
            return self.choice(capital(deed.verb), named([self.cards[row] for row in deed.rows]), move)
        label = (
            "Keep the rest" if deed.verb == "keep" else self.game.words.label(self.state.view(self.seat), action, names)
        )
        return self.choice(capital(deed.verb), label, move)


FOLLOWER = PlatoFollower
