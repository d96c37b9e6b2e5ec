"""All that the page needs in order to offer a turn without knowing a rule."""

from collections.abc import Iterator

from plaza.core.bits import members_of
from plaza.core.text import counted
from plaza.core.words import Json
from plaza.games.plethora.components.box import Box, gems_in
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.city import GOLDSMITH
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import ACT, KEEP_RENDEZVOUS, PLACE_SILVER, Table
from plaza.games.plethora.rules.view import PlethoraView
from plaza.games.plethora.text import results
from plaza.games.plethora.text.buttons import offer, offers_of
from plaza.games.plethora.text.routes import routes_of


def controls_of(box: Box, view: PlethoraView) -> Json:
    table, legal = view.table, view.legal_moves()
    controls: Json = {"bound": [] if view.seat is None else list(_bound_for(box, table.mats[view.seat]))}
    if not legal:
        return controls
    offers = offers_of(box, table, legal)
    controls |= {"offers": offers, "choices": _choices(box, table)}
    if table.phase == ACT:
        routes = routes_of(box, table)
        keeps = {move.split()[1]: _keep(box, table, move) for move in legal if move.startswith("ennoble")}
        offered = {each["kind"] for each in (*offers, *keeps.values())}
        controls |= {
            "routes": routes,
            "barred": [barred for barred in _tempting(box, table) if barred["kind"] not in offered],
            "keeps": keeps,
            "end": _end(box, table, routes, offers),
        }
    return controls


def _bound_for(box: Box, mat: Mat) -> Iterator[Json]:
    for bag, card in enumerate(mat.commissions):
        if card != NONE:
            kind = "ready" if mat.is_complete(bag) else "bag"
            text = f"bag {bag + 1} is ready for here" if mat.is_complete(bag) else f"bag {bag + 1} goes here once full"
            yield {"place": box.commissions[card].tile.id, "kind": kind, "mark": bag + 1, "text": text}
    for card in mat.rendezvous:
        if card != NONE:
            yield {"place": box.commissions[card].tile.id, "kind": "rendezvous", "text": "you have a rendezvous here"}
    for gem, count in gems_in(mat.lacking()).items():
        if count:
            yield {"place": box.site_of(gem).id, "kind": gem, "text": f"you lack {count} of its {gem}"}


def _tempting(box: Box, table: Table) -> Iterator[Json]:
    """What this place is for. Where it cannot be done now, its button stays, to say why."""
    mat = table.mat()
    here = box.places[mat.place]
    for bag, card in enumerate(mat.commissions):
        if card != NONE and box.commissions[card].tile == here:
            yield {"kind": "deliver", "label": f"Deliver bag {bag + 1}", "move": f"deliver {bag + 1}"}
    if here.gem:
        yield {"kind": "buy", "label": f"Buy {here.gem}", "move": "buy gem"}
    for card in [card for card in mat.rendezvous if card != NONE and box.commissions[card].tile == here][:1]:
        yield {"kind": "commission", "label": "Receive a commission", "move": f"commission {box.commissions[card].id}"}
    if table.has_noble(mat.place):
        if table.for_sale:
            cheapest = min(members_of(table.for_sale), key=box.keep_prices.__getitem__)
            yield {"kind": "ennoble", "label": "Buy nobility", "move": f"ennoble {cheapest + 1}"}
        yield {"kind": "rendezvous", "label": "Ask for a rendezvous", "move": "rendezvous"}
    if table.lying[mat.place]:
        yield {"kind": "collect", "label": "Pick up silver", "move": "collect figure"}
    if mat.place == GOLDSMITH and mat.gold:
        yield {"kind": "sell", "label": "Sell 1 gold", "move": "sell"}


def _choices(box: Box, table: Table) -> dict[str, Json]:
    choices = {}
    for number in table.drawn:
        card, distance = box.commissions[number], table.city.distance(table.mat().place, table.mat().cards.tile[number])
        result = f"{counted(distance, 'space')} away" if distance else "right here"
        if table.phase == KEEP_RENDEZVOUS:
            result += f"; the noble goes to the {results.noble_bound_for(box, table, number)}"
        choices[card.id] = {
            "move": f"{'silver' if table.phase == PLACE_SILVER else 'keep'} {card.id}",
            "result": result,
        }
    return choices


def _keep(box: Box, table: Table, move: str) -> Json:
    keep = int(move.split()[1]) - 1
    card = box.nobility[table.city.keeps[keep]]
    bought = offer("ennoble", f"Buy for {box.keep_prices[keep]} gold", card.name, [move])
    if table.cards_to_go() == 1:
        left = counted(table.settings.cards_left_at_end, "card")
        bought["warning"] = f"Buying the {card.name} leaves {left}, so the game will end with this turn."
    return bought


def _end(box: Box, table: Table, routes: Json, offers: list[Json]) -> Json:
    mat, warnings = table.mat(), []
    for bag, card in enumerate(mat.commissions):
        if mat.can_deliver(bag):
            warnings.append(f"You can still deliver bag {bag + 1} here: {results.delivery_result(box, table, bag)}.")
        elif mat.is_complete(bag) and (tile := box.commissions[card].tile).id in routes:
            warnings.append(f"Your dice can still take you to the {tile.name} to deliver bag {bag + 1}.")
    if not warnings and (routes or any(each["dice"] for each in offers)) and not table.is_last_turn():
        warnings.append(f"You have {counted(table.dice.left, 'die', 'dice')} left, which will not keep.")
    if table.is_last_turn():
        warnings.append("This is the last turn: the final sale and the scores follow.")
    label = "End the game" if table.is_last_turn() else "End turn"
    return offer("end", label, "", ["end"]) | ({"warning": " ".join(warnings)} if warnings else {})
