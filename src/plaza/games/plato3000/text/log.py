"""What a move in Plato 3000 did, in sentences, with what the page needs in order to show it."""

from collections.abc import Sequence

from plaza.core.text import capital, counted, listed
from plaza.core.words import Json, Names, as_object, possessive
from plaza.games.plato3000.components.cards import Card, named, signed
from plaza.games.plato3000.rules.moves import PILES
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.table import EXPAND, OVER, Table
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text.notation import PILE_NAMES, Deed, PlatoNotation
from plaza.games.plato3000.text.page_data import sheet_of
from plaza.games.plato3000.text.powers import powers_of

DEEDS = {  # that only their cards tell apart
    "research": "researched",
    "toss": "tossed {}",
    "shed": "shed {} from hand",
    "theory": "played {}",
    "begin": "began a Job with {}",
    "extend": "extended a Job with {}",
    "spare": "spared every Society",
    "discard": "discarded {}",
}


def entry(notation: PlatoNotation, before: PlatoView, after: PlatoView, names: Names) -> Json:
    seat, spelled = after.move_at(-1)
    old, new = before.table, after.table
    move = Deed(spelled.split()[0]) if spelled.endswith("?") else notation.deeds[notation.action_of(spelled)]
    cards = cards_moved(notation.cards, old, move)
    told: Json = {"verb": move.verb, "cards": [card.id for card in cards], "notes": []}
    what = named(cards) or "a card"
    if move.verb == "deal":
        to = old.dealing_to()
        notes = [] if any(old.hand_sizes) else [f"Round {old.round + 1} was dealt."]
        text = f"{capital(what)} was dealt to {as_object(names[to])}."
        return told | {"text": text, "quiet": True, "to": to, "notes": notes}
    if move.verb == "draw":
        told |= {"text": f"{names[old.seat]} viewed {what}.", "quiet": not cards, "to": old.seat}
        if new.deck_ran_out and not old.deck_ran_out:
            told["notes"].append("The Draw Deck ran out, so this turn is the round’s last.")
    else:
        told["text"] = f"{names[seat]} {_deed(old, move, what, seat, names)}."
    if move.verb in ("take", "pick"):
        told["pile"] = PILES[move.place]
    elif move.verb == "eliminate":
        told["from"] = move.place
    if new.phase == EXPAND and move.verb in ("draw", "toss", "shed"):
        told |= {"text": f"{told['text'][:-1]}, and kept {_kept(notation.cards, before, after, move)}.", "quiet": False}
    if new.standings.rounds > old.standings.rounds:
        told["round_end"] = summary = _round(notation.cards, old, new, names)
        told["notes"].append(f"{summary['text']} {summary['detail']} Scores: {_scores(summary, names)}.")
    elif move.verb == "discard" and not new.hand_sizes[seat]:
        told["notes"].append(f"{names[seat]} ran out of cards.")
    elif move.verb in ("begin", "extend", "eliminate"):
        told["notes"] += _power_changes(old, new, names)
    return told


def cards_moved(cards: Sequence[Card], table: Table, move: Deed) -> list[Card]:
    if move.verb not in ("take", "pick"):
        return [cards[row] for row in move.rows]
    depths = range(move.number, 0, -1) if move.verb == "take" else [move.number]
    return [cards[table.discards[move.place].at(depth)] for depth in depths]


def _deed(table: Table, move: Deed, what: str, seat: int, names: Names) -> str:
    if move.verb in ("take", "pick"):
        return f"{'took' if move.verb == 'take' else 'picked out'} {what} from the {PILE_NAMES[move.place]}"
    if move.verb == "eliminate":
        return f"eliminated {what} from {possessive(names[move.place])} Society"
    if move.verb in ("trade", "give"):
        partner = as_object(names[partner_of(seat)])
        return f"opened a trade with {partner}" if move.verb == "trade" else f"gave {what} to {partner}"
    if move.verb == "look":
        return f"chose to view {counted(move.number, 'card')}"
    return f"kept {counted(table.viewing, 'viewed card')}" if move.verb == "keep" else DEEDS[move.verb].format(what)


def _kept(cards: Sequence[Card], before: PlatoView, after: PlatoView, move: Deed) -> str:
    seat = before.table.seat
    count = after.table.hand_sizes[seat] - before.table.hand_sizes[seat] + (move.verb == "shed")
    rows = before.viewed.as_list() + (list(move.rows) if move.verb == "draw" else [])
    if move.verb == "toss" and move.rows[0] in rows:
        rows.remove(move.rows[0])
    return named(cards[row] for row in rows) if len(rows) == count else counted(count, "card")


def _power_changes(old: Table, new: Table, names: Names) -> list[str]:
    notes = []
    for name, before, after in zip(names, old.societies, new.societies, strict=True):
        had, has = powers_of(before), powers_of(after)
        for power in sorted({*had} ^ {*has}):
            if power != "soldier":
                notes.append(f"{name} {'gained' if power in has else 'lost'} the {power.title()} power.")
    return notes


def _round(cards: Sequence[Card], old: Table, new: Table, names: Names) -> Json:
    standings = new.standings
    sheet = sheet_of(cards, standings)
    out = [names[seat] for seat, hand in enumerate(sheet["hands"]) if not hand]
    if len({old.settings.team_of(seat) for seat, hand in enumerate(sheet["hands"]) if hand}) <= 1:
        reason = f"{listed(map(as_object, out))} ran out of cards"
    else:
        reason = "the Draw Deck ran out" if old.deck_ran_out else f"it reached the limit of {old.turns + 1} turns"
    detail = f"{capital(reason)}."
    if standings.target_reached and new.phase != OVER:
        detail += " The lead is tied, so there is another round."
    return sheet | {"text": f"Round {standings.rounds} is over.", "detail": detail}


def _scores(sheet: Json, names: Names) -> str:
    return listed(f"{as_object(name)} {signed(s['round'])}" for name, s in zip(names, sheet["lines"], strict=True))
