"""Plague as it is put to people: prompts, menus, and the position as text."""

from collections.abc import Sequence

from plaza.core.bits import size
from plaza.core.errors import IllegalMove
from plaza.core.text import counted
from plaza.core.words import Goal, Json, Names, Standing, Words, as_object, possessive
from plaza.games.plague.components.cards import SUITS, Card
from plaza.games.plague.rules.deck import NONE, PLAGUE, trump_of
from plaza.games.plague.rules.setup import Settings
from plaza.games.plague.rules.table import PLAY
from plaza.games.plague.rules.turn import make
from plaza.games.plague.rules.view import PlagueView
from plaza.games.plague.text import log
from plaza.games.plague.text.coach import PlagueCoach
from plaza.games.plague.text.illegal import QUESTIONS, refusal
from plaza.games.plague.text.page_data import PHASES, common_of, components_of, own_of, sorted_cards

TITLES = {
    "double": "Double a pile with your Princess?",
    "swap": "Swap this trick for a rival’s pile?",
    "cover": "Cover a plagued pile with your Cleric?",
    "top": "Which card does your Alchemist score?",
    "lead": "Who leads the next trick?",
}


class PlagueWords(Words[PlagueView]):
    def __init__(self, cards: Sequence[Card], settings: Settings, constants: dict[str, int]) -> None:
        self.cards = cards
        self.settings = settings
        self.constants = constants
        self.card_names = {card.id: card.name for card in cards}
        self.coach = PlagueCoach(cards)

    def components(self) -> Json:
        return components_of(self.cards, self.settings) | {"constants": self.constants}

    def common(self, view: PlagueView) -> Json:
        return common_of(self.cards, view.table)

    def own(self, view: PlagueView) -> Json:
        return own_of(self.cards, view)

    def why_illegal(self, view: PlagueView, action: int) -> IllegalMove:
        return refusal(self.cards, view, action)

    def narrate(self, before: PlagueView, after: PlagueView, names: Names) -> Json:
        return log.entry(self.cards, before, after, names)

    def goal(self, view: PlagueView, names: Names) -> Goal:
        table, vp = view.table, list(view.table.piles.totals())
        if not any(vp):
            return Goal("Win tricks for VP: the coin on the winning card.")
        rival = max((seat for seat in range(len(vp)) if seat != view.seat), key=vp.__getitem__)
        lead, left = vp[view.viewer] - vp[rival], counted(self.settings.hand_size - table.tricks_done, "trick")
        if lead > 0:
            return Goal(f"Keep your lead of {lead} VP for {left}, to win the round.", [rival])
        return Goal(f"Pass {names[rival]}, {f'{-lead} VP ahead' if lead else 'now level'}, within {left}.", [rival])

    def standing(self, view: PlagueView) -> Standing:
        return Standing(f"Round {view.table.round + 1}", "Rounds won", tuple(view.table.rounds_won))

    def is_forced(self, view: PlagueView) -> bool:
        return view.table.phase == PLAY and view.table.is_last_trick()

    def shown_to(self, view: PlagueView, action: int) -> Sequence[int]:
        others = [seat for seat in range(self.settings.players) if seat != view.seat]
        return others if view.table.phase == PLAY else ()

    def question(self, view: PlagueView, names: Names) -> str:
        table, mine = view.table, view.to_move == view.seat
        if table.phase != PLAY:
            asker, answer = QUESTIONS[PHASES[table.phase]]
            if mine:
                return f"Your {asker.title()} won: {answer}."
            return f"{names[table.mover]} won with the {asker.title()}, and is deciding."
        if not mine:
            return f"Waiting for {names[table.mover]} to {'play' if table.trick.count else 'lead'}."
        return f"Your turn: {self._duty(view)}."

    def _duty(self, view: PlagueView) -> str:
        trick, deck = view.table.trick, self.settings.deck
        if size(view.hand) == 1:
            return "play your last card"
        if trick.lead == NONE:
            return "play a card" if trick.count else "lead a card"
        if trick.lead == PLAGUE and view.hand & deck.plagues:
            return "follow with a plague"
        if trick.led_army == NONE:
            return "you have no plague, so play any card"
        army = SUITS[trick.led_army]
        if view.hand & deck.of_suit[trick.led_army]:
            return f"follow {army}"
        return f"you have no {army}, so play another card ({SUITS[trump_of(trick.led_army)]} trumps)"

    def label(self, view: PlagueView, action: int, names: Names) -> str:
        verb, _, word = view.game.move_of(action).partition(" ")
        piles = view.table.piles
        if verb in ("play", "top"):
            card = self.cards[self.settings.verbs.read(action).first]
            return f"Play the {card.name}" if verb == "play" else f"Put the {card.name} on top ({card.vp} VP)"
        if verb == "keep":
            return f"Keep the trick ({piles.vp[view.table.tricks_done]} VP)"
        if verb == "lead":
            return "Keep the lead" if int(word) == view.seat else f"Give the lead to {as_object(names[int(word)])}"
        vp = piles.vp[int(word) - 1]
        if verb == "swap":
            return f"Swap for {possessive(names[piles.owner(int(word) - 1)])} pile {word} ({vp} VP)"
        after = vp * self.settings.princess_factor if verb == "double" else piles.vp[view.table.tricks_done]
        return f"{verb.title()} pile {word} ({vp} VP to {after})"

    def controls(self, view: PlagueView, names: Names) -> Json:
        if view.table.phase == PLAY or not view.legal:
            return {}
        answers = {view.game.move_of(action): self._answer(view, action) for action in view.legal}
        return {"title": TITLES[PHASES[view.table.phase]], "answers": answers}

    def _answer(self, view: PlagueView, action: int) -> Json:
        """One answer to a power's question as a picture: a card, a seat or a caption, and the VP that it gains."""
        verb, _, word = view.game.move_of(action).partition(" ")
        if verb == "lead":
            return {"seat": int(word)}
        table, after = view.table, view.table.copy()
        make(after, action)
        piles, trick = table.piles, table.tricks_done
        vp = after.piles.total(table.mover) - piles.total(table.mover) + piles.vp[trick]
        if verb == "top":
            return {"card": word, "caption": "On top", "vp": vp}
        pile = trick if verb == "keep" else int(word) - 1
        whose: Json = {"seat": piles.owner(pile)} if verb == "swap" else {"caption": verb.title()}
        return {"card": self.cards[piles.top[pile]].id, "vp": vp, **whose}

    def picture(self, view: PlagueView, names: Names) -> str:
        now = self.as_dict(view)
        width = max(map(len, names))
        goal = counted(self.settings.rounds_to_win, "round")
        lines = [
            f"Round {now['round']}, trick {now['trick_number']} of {self.settings.hand_size}. First to {goal} wins.",
            "Red trumps green, green trumps blue, blue trumps red.",
        ]
        for name, tally, piles, voids in zip(names, now["tallies"], now["piles"], now["voids"], strict=True):
            line = f"  {name:<{width}}  {counted(tally['rounds'], 'round'):<8} {tally['vp']:>3} VP"
            line += f"  piles {', '.join(map(_pile_text, piles))}" if piles else ""
            lines.append(line + (f"  (no {', '.join(voids)})" if voids else ""))
        if now["trick"]:
            plays = (f"{self.card_names[play['card']]} ({names[play['seat']]})" for play in now["trick"])
            lines.append(f"Trick: {', '.join(plays)}")
        if view.hand:
            hand = (f"{card.name} [{card.vp} VP]" for card in sorted_cards(self.cards, view.hand))
            lines.append(f"Your hand: {', '.join(hand)}")
        return "\n".join(lines)


def _pile_text(pile: Json) -> str:
    mark = " plagued" if pile["plagued"] else " doubled" if pile["doubled"] else " guarded" if pile["guarded"] else ""
    return f"#{pile['number']}: {pile['vp']}{mark}"
