"""What a move in Plague did, in sentences, with what the page needs in order to show it."""

from collections.abc import Sequence

from plaza.core.bits import has, members_of
from plaza.core.seats import CHANCE
from plaza.core.text import capital, listed
from plaza.core.words import Json, Names, as_object, possessive
from plaza.games.plague.components.cards import ARMIES, SUITS, Card
from plaza.games.plague.rules.deck import NONE
from plaza.games.plague.rules.scoring import round_winners, tallies_of
from plaza.games.plague.rules.table import Table
from plaza.games.plague.rules.turn import make
from plaza.games.plague.rules.view import PlagueView
from plaza.games.plague.text.page_data import piles_of, plays_of, standing_of


def entry(cards: Sequence[Card], before: PlagueView, after: PlagueView, names: Names) -> Json:
    seat, move = after.move_at(-1)
    if seat == CHANCE:
        return _deal(cards, before.table, move, names)
    action = before.game.action_of(move)
    # The move is made again here, stopping short of clearing the trick and the round away.
    table = before.table.copy()
    make(table, action)
    told: Json = {"text": f"{names[seat]} {_deed(cards, before.table, table, move, action, names)}.", "notes": []}
    # `after` and `taken` are the keys of the position that change as the move is made, and as the trick is taken.
    told["after"] = {"to_move": table.mover, **standing_of(table)}
    if move.startswith("play") and table.trick.count == table.settings.players:
        told["trick"] = trick = _trick(cards, table, names)
        told["notes"].append(trick["text"])
    if table.trick_is_finished():
        piles = [piles_of(cards, table, other) for other in range(len(names))]
        told["taken"] = {"piles": piles, "tallies": tallies_of(table)}
        if table.is_last_trick():
            told["round_end"] = summary = _round(table, after.table, names) | {"piles": piles}
            told["notes"].append(summary["text"])
    return told


def _deal(cards: Sequence[Card], table: Table, move: str, names: Names) -> Json:
    to = table.dealing_to()
    card = next((f"the {card.name}" for card in cards if move == f"deal {card.id}"), "a card")
    told = {"text": f"{capital(card)} was dealt to {as_object(names[to])}.", "quiet": True, "to": to}
    return told | {"notes": [f"Round {table.round + 1} was dealt."]} if table.dealt == 0 else told


def _deed(cards: Sequence[Card], old: Table, new: Table, move: str, action: int, names: Names) -> str:
    verb, _, word = move.partition(" ")
    named = old.settings.verbs.read(action).first
    if verb == "play":
        return f"{'played' if old.trick.count else 'led'} the {cards[named].name}"
    if verb == "keep":
        return "kept the trick as it was"
    if verb == "top":
        card = cards[named]
        return f"put the {card.name} on top, for {card.vp} VP"
    if verb == "lead":
        return "kept the lead" if int(word) == old.mover else f"gave the lead to {as_object(names[int(word)])}"
    pile = named
    was, now = old.piles.vp[pile], new.piles.vp[pile]
    if verb == "swap":
        owner = possessive(names[old.piles.owner(pile)])
        return f"swapped the trick ({old.piles.vp[old.tricks_done]} VP) for {owner} pile {word} ({was} VP)"
    return f"{'doubled' if verb == 'double' else 'covered'} pile {word}, from {was} VP to {now}"


def _trick(cards: Sequence[Card], table: Table, names: Names) -> Json:
    pile, trick = table.tricks_done, table.trick
    card, winner = cards[trick.winning_card()], trick.winner()
    vp, plagued = table.piles.vp[pile], has(table.piles.plagued, pile)
    reason, worth = reason_for(table, card), worth_of(table, card)
    return {
        "number": pile + 1,
        "plays": plays_of(cards, table, pile),
        "winner": winner,
        "card": card.id,
        "reason": reason,
        "vp": vp,
        "plagued": plagued,
        "text": f"{names[winner]} won the trick with the {card.name}: {reason}. It was {worth}.",
    }


def worth_of(table: Table, card: Card) -> str:
    """Of the trick that this card has just won."""
    worth = f"worth {table.piles.vp[table.tricks_done]} VP"
    if has(table.piles.plagued, table.tricks_done):
        return f"plagued, {worth}" + (" to an Alchemist" if card.power == "alchemist" else "")
    return worth if table.trick.worst_plague == NONE else f"cured, {worth}"


def reason_for(table: Table, card: Card) -> str:
    trick = table.trick
    if card.suit == "fortress":
        return f"all the other cards were {'odd' if trick.cards & table.settings.deck.odd else 'even'}"
    if card.suit == "cleric":
        return "the Cleric beats every army and plague"
    if card.suit not in ARMIES:
        return "the highest plague wins when no army is played"
    led = SUITS[trick.led_army]
    if card.suit == led:
        return f"it was the highest {led}"
    trumps = members_of(trick.cards & table.settings.deck.of_suit[SUITS.index(card.suit)])
    return f"{card.suit} trumps {led}" + (f", and it was the highest {card.suit}" if len(trumps) > 1 else "")


def _round(table: Table, scored: Table, names: Names) -> Json:
    winners = members_of(round_winners(table))
    vp = [table.piles.total(seat) for seat in range(len(names))]
    who = listed([names[winners[0]], *(as_object(names[seat]) for seat in winners[1:])])
    return {
        "round": table.round + 1,
        "winners": winners,
        "vp": vp,
        "rounds": list(scored.rounds_won),
        "total_vp": list(scored.total_vp),
        "text": f"{who} won round {table.round + 1} with {vp[winners[0]]} VP.",
    }
