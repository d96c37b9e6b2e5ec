"""Why a move in Plague is illegal."""

from collections.abc import Sequence

from plaza.core.bits import has
from plaza.core.errors import IllegalMove
from plaza.core.text import listed
from plaza.games.plague.components.cards import SUITS, Card
from plaza.games.plague.rules.deck import NONE, PLAGUE
from plaza.games.plague.rules.table import Table
from plaza.games.plague.rules.view import PlagueView
from plaza.games.plague.text.page_data import PHASES, sorted_cards

# For each question: the card that asks it, which is also its place in the rules page, and how to answer.
QUESTIONS = {
    "double": ("princess", "choose a pile to double, or keep the trick"),
    "swap": ("mercenary", "choose a pile to swap for, or keep the trick"),
    "cover": ("cleric", "choose a plagued pile to cover, or keep the trick"),
    "top": ("alchemist", "choose the card that goes on top"),
    "lead": ("beast", "choose who leads next"),
}


def refusal(cards: Sequence[Card], view: PlagueView, action: int) -> IllegalMove:
    table = view.table
    verb, _, word = view.game.move_of(action).partition(" ")
    phase, named = PHASES[table.phase], table.settings.verbs.read(action).first
    if verb != phase:
        return _wrong_time(verb, phase)
    if verb == "play":
        return _unplayable(cards, view, named)
    if verb == "top":
        name = cards[named].name
        return IllegalMove(f"The {name} is not in this trick, so it cannot go on top.", "alchemist")
    if verb == "lead":
        return IllegalMove(f"There is no seat {word}: the seats are 0 to {table.settings.players - 1}.", "beast")
    return IllegalMove(_wrong_pile(table, verb, int(word)), QUESTIONS[verb][0])


def _wrong_time(verb: str, phase: str) -> IllegalMove:
    if phase != "play":
        asker, answer = QUESTIONS[phase]
        return IllegalMove(f"Your {asker.title()} has just won the trick, so first {answer}.", asker)
    if verb == "keep":
        return IllegalMove("You have not just won a trick, so there is none to keep. Play a card.", "turn")
    asker, answer = QUESTIONS[verb]
    choice = answer.partition(",")[0]
    return IllegalMove(f"You may {choice} only as your {asker.title()} wins a trick. Now you must play a card.", asker)


def _unplayable(cards: Sequence[Card], view: PlagueView, card: int) -> IllegalMove:
    table, name = view.table, cards[card].name
    trick = table.trick
    if not has(table.settings.deck.in_play, card):
        return IllegalMove(f"The {name} is not in this game: the {cards[card].module} module is left out.", "setup")
    if not has(view.hand, card):
        reason = "has already been played this round" if has(table.played, card) else "is not in your hand"
        return IllegalMove(f"The {name} {reason}.", "turn")
    if cards[card].suit == "cleric":
        return IllegalMove("No plague has been played this round, so the Cleric must wait for one.", "cleric")
    held = [f"the {held.name}" for held in sorted_cards(cards, trick.following(view.hand))]
    holding = listed(held) if len(held) <= 3 else f"{held[0]} and {len(held) - 1} more"
    if trick.lead == NONE:
        return IllegalMove(f"A plague can lead only when you have no army card, and you hold {holding}.", "lead")
    if trick.lead == PLAGUE and view.hand & table.settings.deck.plagues:
        duty = f"A plague was led and you hold {holding}, so you must play a plague."
    else:
        army = SUITS[trick.led_army]
        how = "is the first army in this trick" if trick.lead == PLAGUE else "was led"
        duty = f"{army.title()} {how} and you hold {holding}, so you must play {army}."
    if cards[card].suit == "fortress":
        return IllegalMove(f"{duty} By this table’s house rule, the Fortress does not excuse you.", "fortress")
    return IllegalMove(duty, "follow")


def _wrong_pile(table: Table, verb: str, number: int) -> str:
    pile, piles = number - 1, table.piles
    owner = piles.owner(pile)
    if pile == table.tricks_done:
        return f"Pile {number} is the trick that you have just won. Choose an earlier pile, or keep it."
    if owner == NONE:
        why = "has not been played yet" if pile > table.tricks_done else "was put on another pile"
        return f"There is no pile {number}: that trick {why}."
    if verb == "swap":
        if owner == table.mover:
            return f"Pile {number} is your own, and a Mercenary swaps only with another player."
        return f"Pile {number} has a Princess on it, and she guards it from Mercenaries."
    if owner != table.mover:
        return f"Pile {number} is another player’s, and you can {verb} only your own."
    if verb == "cover":
        return f"Pile {number} is not plagued, so there is nothing for the Cleric to cover."
    if has(piles.plagued, pile):
        return f"Pile {number} is plagued, and a Princess doubles only a clean pile."
    return f"Pile {number} is doubled already, and by this table’s house rule no pile is doubled twice."
