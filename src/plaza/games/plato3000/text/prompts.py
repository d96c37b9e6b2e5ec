"""Plato 3000 as it is put to people: prompts, menus, and the position as text."""

from collections.abc import Sequence

from plaza.core.coach import Moves
from plaza.core.errors import IllegalMove
from plaza.core.text import counted, listed
from plaza.core.words import Goal, Json, Names, Standing, Words, as_object, possessive
from plaza.games.plato3000.components.cards import Card, named, signed
from plaza.games.plato3000.rules.deck import HISTORIAN
from plaza.games.plato3000.rules.expand import may_trade
from plaza.games.plato3000.rules.setup import Settings, partner_of
from plaza.games.plato3000.rules.table import EXPAND, EXPLORE, GIVE, RECOVER, SIFT
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text import log
from plaza.games.plato3000.text.coach import PlatoCoach
from plaza.games.plato3000.text.controls import Controls
from plaza.games.plato3000.text.goals import goal_of
from plaza.games.plato3000.text.illegal import refusal
from plaza.games.plato3000.text.notation import PILE_NAMES, PlatoNotation
from plaza.games.plato3000.text.page_data import PHASES, common_of, components_of, own_of, sorted_cards
from plaza.games.plato3000.text.powers import power_text, research_text

DOING = {
    "explore": "is exploring",
    "look": "is researching",
    "sift": "is researching",
    "expand": "is playing cards",
    "recover": "is searching the discards",
    "eliminate": "is choosing a Soldier’s target",
    "give": "is choosing a card to trade",
}
LABELS = {  # of the moves that only their cards tell apart
    "toss": "Toss {}",
    "shed": "Shed {} from your hand",
    "theory": "Play {}",
    "begin": "Begin a Job with {}",
    "extend": "Extend with {}",
    "spare": "Spare every Society",
    "discard": "Discard {} and end your turn",
}


class PlatoWords(Words[PlatoView]):
    def __init__(self, notation: PlatoNotation, settings: Settings, constants: dict[str, int]) -> None:
        self.notation = notation
        self.cards = notation.cards
        self.settings = settings
        self.constants = constants
        self.coach = PlatoCoach(notation)

    def components(self) -> Json:
        return components_of(self.cards, self.settings) | {"constants": self.constants}

    def common(self, view: PlatoView) -> Json:
        return common_of(self.cards, view.table)

    def own(self, view: PlatoView) -> Json:
        return own_of(self.cards, view)

    def why_illegal(self, view: PlatoView, action: int) -> IllegalMove:
        return refusal(self.cards, view, self.notation.deeds[action])

    def narrate(self, before: PlatoView, after: PlatoView, names: Names) -> Json:
        return log.entry(self.notation, before, after, names)

    def controls(self, view: PlatoView, names: Names) -> Json:
        return Controls(self.notation, view).as_dict() if view.legal else {}

    def goal(self, view: PlatoView, names: Names) -> Goal:
        return goal_of(self.cards, view)

    def standing(self, view: PlatoView) -> Standing:
        standings, settings = view.table.standings, self.settings
        totals = tuple(standings.team_total(settings.team_of(seat)) for seat in range(settings.players))
        return Standing(f"Round {view.table.round + 1}", "Points", totals)

    def is_mid_gesture(self, view: PlatoView) -> bool:
        last = self.notation.deeds[view.game.action_of(view.move_at(-1)[1])]
        return (view.table.phase, last.verb) in ((SIFT, "toss"), (SIFT, "shed"), (GIVE, "give"))

    def gesture_label(self, view: PlatoView, moves: Moves, names: Names) -> str:
        deeds = [self.notation.deeds[action] for action in moves]
        tossed, shed, given = (
            [self.cards[deed.rows[0]] for deed in deeds if deed.verb == verb] for verb in ("toss", "shed", "give")
        )
        if given:
            return f"Give {named(given)} to {as_object(names[partner_of(view.mover)])}"
        if view.table.phase != SIFT:
            return self.label(view, moves[0], names)
        kept = sorted_cards(self.cards, view.viewed)
        for card in tossed:
            kept.remove(card)
        return f"Keep {named(kept)}" + (f", and shed {named(shed)}" if shed else "")

    def is_forced(self, view: PlatoView) -> bool:
        table = view.table
        if table.phase in (EXPLORE, RECOVER):
            return table.discarded() == (table.phase == RECOVER)
        only_giving_up = table.phase == GIVE or (table.phase == EXPAND and not may_trade(table))
        return only_giving_up and table.hand_sizes[view.mover] == 1

    def shown_to(self, view: PlatoView, action: int) -> Sequence[int]:
        move, seat = self.notation.deeds[action], view.viewer
        if move.verb == "eliminate":
            return ()
        shown = []
        for other in range(self.settings.players):
            is_partner = self.settings.partners and other == partner_of(seat)
            known = view.told[seat] if is_partner else view.table.known.held[seat]
            if move.verb == "toss":
                known = view.table.known.viewed
            is_news = any(move.rows.count(row) > known.copies[row] for row in move.rows)
            if other != seat and is_news and (is_partner or move.verb != "give"):
                shown.append(other)
        return shown

    def question(self, view: PlatoView, names: Names) -> str:
        table, settings = view.table, self.settings
        phase = PHASES[table.phase]
        if view.to_move != view.seat:
            return f"{names[view.mover]} {DOING[phase]}."
        historians = table.society().has(HISTORIAN)
        if phase == "explore":
            discard = "any one discard" if historians else "a top discard"
            return f"Your turn: research, or take {discard}." if table.discarded() else "Your turn: research."
        if phase == "look":
            return f"Your Fishermen let you view {settings.research_view} or {settings.fisherman_view} cards: choose."
        if phase == "sift":
            return "Research: settle which cards to keep, and which go to the discard."
        if phase == "recover":
            return f"MetaPhysics: take any discard with the cards above it{', or alone' if historians else ''}."
        if phase == "eliminate":
            return "Your Soldier may eliminate a card from any Society."
        if phase == "give":
            return f"Trade: give {counted(table.gifts_left(), 'card')} to {names[partner_of(view.mover)]}."
        can_play = not all(map(settings.verbs.discard.owns, view.legal))
        return "Play cards if you wish, then discard to end your turn." if can_play else "Discard to end your turn."

    def label(self, view: PlatoView, action: int, names: Names) -> str:
        move, table = self.notation.deeds[action], view.table
        what = named(log.cards_moved(self.cards, table, move))
        match move.verb:
            case "take":
                return f"Take {what} from the {PILE_NAMES[move.place]}"
            case "pick":
                return f"Pick out {what}, card {move.number} from the top of the {PILE_NAMES[move.place]}"
            case "eliminate":
                return f"Eliminate {what} from {possessive(names[move.place])} Society"
            case "trade":
                return f"Trade with {as_object(names[partner_of(view.mover)])}"
            case "give":
                return f"Give {what} to {as_object(names[partner_of(view.mover)])}"
            case "research":
                return f"Research: {research_text(table.society())}"
            case "look":
                return f"View {counted(move.number, 'card')}"
            case "keep":
                return f"Keep {named(sorted_cards(self.cards, view.viewed))}"
        return LABELS[move.verb].format(what)

    def picture(self, view: PlatoView, names: Names) -> str:
        now, table = self.as_dict(view), view.table
        under = f" (at the bottom: {self._in_order(list(table.under.cards))})" if table.under.size() else ""
        lines = [f"Round {now['round']}, playing to {self.settings.target}. Draw Deck: {table.deck_size()}{under}."]
        if self.settings.partners:
            teams = (
                f"{names[2 * t]} and {as_object(names[2 * t + 1])}: {signed(now['team_totals'][t])}" for t in (0, 1)
            )
            lines.append(f"Teams: {'. '.join(teams)}.")
        for pile, name in zip(table.discards, PILE_NAMES, strict=True):
            lines.append(f"{name}, top first: {self._in_order(list(pile.cards)[::-1]) or 'empty'}")
        for seat, (name, society) in enumerate(zip(names, now["societies"], strict=True)):
            total, held = signed(now["tallies"][seat]["total"]), counted(table.hand_sizes[seat], "card")
            known = named(sorted_cards(self.cards, view.hands[seat])) if seat != view.seat else ""
            lines.append(f"{name}: total {total}, {held} in hand" + (f", among them {known}" if known else ""))
            if society["cards"]:
                laid = named(sorted_cards(self.cards, table.societies[seat].cards))
                powers = f". Powers: {listed(map(str.title, society['powers']))}" if society["powers"] else ""
                lines.append(f"  Society, worth {signed(society['points'])}: {laid}{powers}")
        if view.seat is not None and now["hand"]:
            hand = sorted_cards(self.cards, view.hands[view.seat])
            values = (f"{card.name} {_points(card)}" for card in dict.fromkeys(hand) if card.name == card.title)
            lines += [f"Your hand: {named(hand)}", f"  Points: {', '.join(values) or 'as named'}"]
        for card in sorted_cards(self.cards, view.viewed):
            lines.append(
                f"Viewed: {card.title}, worth {_points(card)}. {power_text(card, self.settings) or ''}".strip()
            )
        return "\n".join(lines)

    def _in_order(self, rows: Sequence[int]) -> str:
        return ", ".join(self.cards[row].name for row in rows)


def _points(card: Card) -> str:
    return "?" if card.points is None else signed(card.points)
