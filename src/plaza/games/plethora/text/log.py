"""What a move in Plethora did, in sentences, with what the page needs in order to show it."""

from plaza.core.seats import CHANCE
from plaza.core.text import capital, counted, listed
from plaza.core.words import Json, Names, as_object, possessive
from plaza.games.plethora.components.box import Box, gems_in, quantities, quantity
from plaza.games.plethora.rules.commissions import rendezvous_fee
from plaza.games.plethora.rules.dice import DICE
from plaza.games.plethora.rules.moves import GEMS
from plaza.games.plethora.rules.table import DRAW, KEEP_RENDEZVOUS, OVER, ROLL, Table
from plaza.games.plethora.rules.view import PlethoraView
from plaza.games.plethora.text import results
from plaza.games.plethora.text.page_data import dice_of, sale_of
from plaza.games.plethora.text.results import DIE_WORDS

FACE_WORDS = {"step": "arrow", "stride": "double arrow", "gem": "gemstone", "figure": "figure"}


def entry(box: Box, before: PlethoraView, after: PlethoraView, names: Names) -> Json:
    seat, move = after.move_at(-1)
    verb, *words = move.split()
    old, new = before.table, after.table
    if seat == CHANCE:
        return _chance(box, old, new, verb, words[0], names)
    told: Json = {"text": f"{names[seat]} {_deed(box, old, before.game.action_of(move), verb, words)}."}
    if verb == "ennoble":
        # The card was face up as it was bought, so the page shows it then. The text, which stays, does not.
        told["card"] = box.nobility[old.city.keeps[int(words[0]) - 1]].id
        if new.cards_to_go() == 0:
            told["notes"] = [f"The game ends with {possessive(names[seat])} turn."]
    if verb == "buy":
        told["quiet"] = True
    gained = {"gold": new.mats[seat].gold - old.mat().gold, "silver": new.mats[seat].silver - old.mat().silver}
    if gain := ", ".join(f"+{count} {money}" for money, count in gained.items() if count > 0):
        told["gain"] = gain
    if new.phase == OVER:
        limit = [f"The limit of {counted(new.turn, 'turn')} was reached."] if after.hit_limit else []
        told["notes"] = limit + [_sale(box, new, other, name) for other, name in enumerate(names)]
    return told


def _sale(box: Box, table: Table, seat: int, name: str) -> str:
    sale = sale_of(box, table, table.mats[seat])
    bonus = sum(card["bonus"] for card in sale["cards"])
    cards = counted(len(sale["cards"]), "card")
    return (
        f"{name} scored {sale['nobility']} nobility: {sale['nobility'] - bonus} from {cards}, and {bonus} in the sale."
    )


def _chance(box: Box, old: Table, new: Table, verb: str, word: str, names: Names) -> Json:
    name = names[old.seat]
    if verb == "roll":
        faces = [die["face"] for die in dice_of(new)]
        text = f"{name} rolled {listed(FACE_WORDS[face] for face in faces)}."
        return {"text": text, "dice": faces, "by": old.seat} if len(faces) == DICE else {"text": text, "quiet": True}
    if verb == "tile":
        tile = next(place for place in box.places if place.id == word)
        return {"text": f"The {tile.name} was laid in the city.", "quiet": True}
    if verb == "nobility":
        card = next(card for card in box.nobility if card.id == word)
        return {"text": f"The {card.name} stayed in the game.", "quiet": True}
    refilled = ["The discards were shuffled into a new pile."] if new.pile.size > old.pile.size else []
    if new.phase != DRAW:
        most = listed((quantity(gem, limit) for gem, limit in gems_in(new.pile.back).items()), "or")
        limits = f"A purchase may now take up to {most}."
        if new.phase == ROLL:
            return {"text": limits}
        return {"text": f"{name} drew cards for {results.drawn_tiles(box, new)}.", "notes": [limits], "by": old.seat}
    tile = next(card.tile for card in box.commissions if card.id == word)
    if new.after_draw != ROLL:
        return {"text": f"A card for the {tile.name} went to {as_object(name)}.", "quiet": True, "notes": refilled}
    if len(new.nobles) > len(old.nobles):
        return {"text": f"A noble went to the {tile.name}.", "notes": refilled}
    return {
        "text": f"{capital(quantity('silver', old.silver - new.silver))} was left at the {tile.name}.",
        "notes": refilled,
    }


def _deed(box: Box, table: Table, action: int, verb: str, words: list[str]) -> str:
    settings, mat = table.settings, table.mat()
    move, here = settings.verbs.read(action), box.places[mat.place].name
    match verb:
        case "move":
            return f"moved to the {box.places[move.second].name} with {DIE_WORDS[words[1]]}"
        case "buy":
            return f"began a purchase at the {here} with {DIE_WORDS[words[0]]}"
        case "bag":
            gem = table.gem_sold_at(mat.place)
            tile = box.commissions[mat.commissions[move.first]].tile
            return f"bought {quantity(GEMS[gem], 1)} for {table.price(gem)} silver, for the {tile.name}"
        case "done":
            return "stopped buying"
        case "shift":
            return f"moved {quantities({words[0]: int(words[1])})} from bag {words[2]} to bag {words[3]}"
        case "collect":
            return f"picked up silver at the {here} with {DIE_WORDS[words[0]]}: {results.collect_result(table)}"
        case "forfeit":
            return f"gave up {results.pair_words(*words)}: {results.silver_result(table, settings.forfeit_silver)}"
        case "rendezvous":
            fee = rendezvous_fee(table, mat)
            return f"asked the noble at the {here} for a rendezvous" + (f", paying {fee} silver" if fee else "")
        case "commission":
            return f"met a rendezvous at the {here}, for a commission"
        case "keep" if table.phase == KEEP_RENDEZVOUS:
            card = move.first
            noble = results.noble_bound_for(box, table, card)
            return f"chose a rendezvous at the {box.commissions[card].tile.name}, and the noble went to the {noble}"
        case "keep":
            return f"took the {box.commissions[move.first].name}"
        case "silver":
            return f"left {results.silver_placed(table)} at the {box.commissions[move.first].tile.name}"
        case "deliver":
            return f"delivered to the {here}: {results.delivery_result(box, table, move.first)}"
        case "sell":
            return f"sold 1 gold to the Goldsmith: {results.silver_result(table, settings.goldsmith_silver)}"
        case "ennoble":
            return f"bought the nobility card on keep {words[0]} for {box.keep_prices[move.first]} gold"
        case _:
            return "ended the turn"
