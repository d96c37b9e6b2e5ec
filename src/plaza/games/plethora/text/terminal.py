"""A position of Plethora as text, with a map of the city."""

from collections.abc import Iterator

from plaza.core.text import counted, listed
from plaza.core.words import Json, Names
from plaza.games.plethora.components.box import Box, quantities
from plaza.games.plethora.rules.moves import GEMS
from plaza.games.plethora.text.log import FACE_WORDS

CELL = 12  # columns for each hexagon, so that the map fits a terminal of 80


def picture_of(box: Box, now: Json, names: Names) -> str:
    to_go = counted(now["cards_to_go"], "more nobility card")
    heading = (
        "The game is over." if now["phase"] == "over" else f"Turn {now['turn']}. {to_go} bought will end the game."
    )
    lines = [heading, *_map(box, now), "(A digit is that seat's pawn, N a noble, and $ silver.)"]
    lines += _market(box, now)
    for seat, name in enumerate(names):
        lines += _mat(box, now, seat, name)
    if now["dice"]:
        dice = (FACE_WORDS[die["face"]] + (" (used)" if die["used"] else "") for die in now["dice"])
        lines.append(f"Dice: {', '.join(dice)}")
    if now["drawn"]:
        lines.append(f"Drawn: {listed(card.name for card in box.commissions if card.id in now['drawn'])}")
    return "\n".join(lines)


def _map(box: Box, now: Json) -> Iterator[str]:
    left = min(2 * q + r for q, r in box.spots)
    for row in sorted({r for _, r in box.spots}):
        names = pieces = ""
        across = sorted(
            (now["city"][place.id][0], place.id, place.name)
            for place in box.places
            if now["city"].get(place.id, (0, None))[1] == row
        )
        for q, place, name in across:
            column = (2 * q + row - left) * CELL // 2
            marks = [str(seat) for seat, mat in enumerate(now["mats"]) if mat["place"] == place]
            marks += ["N"] * now["nobles"].count(place)
            silver = f" ${now['silver_on'][place]}" if place in now["silver_on"] else ""
            names = names.ljust(column) + name[: CELL - 1].center(CELL)
            pieces = pieces.ljust(column) + f"[{(''.join(marks) + silver).strip() or ' '}]".center(CELL)
        yield from (names.rstrip(), pieces.rstrip())


def _market(box: Box, now: Json) -> Iterator[str]:
    for gem in GEMS:
        prices = " ".join(map(str, box.gem_prices[len(box.gem_prices) - now["stock"][gem] :]))
        limit = f", {now['limits'][gem]} a purchase" if now["limits"] else ""
        yield f"{box.site_of(gem).name}: {gem} " + (f"at {prices}{limit}" if prices else "sold out")
    yield f"Supply: {now['supply']['gold']} gold, {now['supply']['silver']} silver. Keeps:"
    cards = {card.id: card for card in box.nobility}
    for keep, (card, price) in enumerate(zip(now["keeps"], box.keep_prices, strict=False), 1):
        if card:
            yield f"  {keep:>2}: {price} gold for {cards[card].name}"


def _mat(box: Box, now: Json, seat: int, name: str) -> Iterator[str]:
    mat, tally = now["mats"][seat], now["tallies"][seat]
    place = next(place for place in box.places if place.id == mat["place"])
    cards = {card.id: card for card in box.commissions}
    score = f", {tally['nobility']} nobility" if "nobility" in tally else ""
    held = f"{tally['gold']} gold, {tally['silver']} silver, {counted(mat['nobility_count'], 'nobility card')}{score}"
    yield f"{name} [{seat}], at the {place.name}: {held}"
    if meetings := [cards[card].tile.name for card in mat["rendezvous"] if card]:
        yield f"  Rendezvous: {', '.join(meetings)}"
    for number, bag in enumerate(mat["bags"], 1):
        if bag:
            state = f"lacks {quantities(bag['lacks'])}" if any(bag["lacks"].values()) else "ready"
            yield f"  Bag {number}: {cards[bag['card']].name}, {state}"
    titles = {card.id: card for card in box.nobility}
    for sold in mat["sale"]["cards"] if mat["sale"] else ():
        yield f"  Card: {titles[sold['card']].name}, scoring {sold['value'] + sold['bonus']}"
