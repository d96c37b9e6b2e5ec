"""What a seat in Plethora is working towards: the furthest step that it can take, of those that lead to nobility."""

from plaza.core.bits import members_of
from plaza.core.words import Goal
from plaza.games.plethora.components.box import Box, gems_in, quantity
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.goods import GEMSTONES, amount
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.moves import GEMS
from plaza.games.plethora.rules.table import Table


def goal_of(box: Box, table: Table, mat: Mat) -> Goal:
    nobles = [box.places[place].id for place in table.nobles]
    bags = [bag for bag, card in enumerate(mat.commissions) if card != NONE]
    bags.sort(key=lambda bag: amount(mat.lacks[bag], GEMSTONES))
    if bags and mat.is_complete(bags[0]):
        card = box.commissions[mat.commissions[bags[0]]]
        return Goal(f"Deliver bag {bags[0] + 1} at the {card.tile.name}, for {card.gold} gold.", [card.tile.id])
    if any(box.keep_prices[keep] <= mat.gold for keep in members_of(table.for_sale)):
        return Goal("Take your gold to a noble, and buy nobility to win.", nobles)
    if bags:
        return _filling(box, table, mat, bags)
    if tiles := [box.commissions[card].tile for card in mat.rendezvous if card != NONE]:
        return Goal(f"Go to your rendezvous at the {tiles[0].name} for a commission.", [tiles[0].id])
    return Goal("Go to a noble for a rendezvous.", nobles)


def _filling(box: Box, table: Table, mat: Mat, bags: list[int]) -> Goal:
    lacks, stock = gems_in(mat.lacking()), gems_in(table.stock)
    on_sale = [gem for gem in GEMS if lacks[gem] and stock[gem]]
    if not on_sale:
        return Goal("Your commissions must wait: what they lack is sold out.")
    if within_means := [gem for gem in on_sale if table.price(GEMS.index(gem)) <= mat.silver]:
        gem = min(within_means, key=lambda gem: table.city.distance(mat.place, box.places.index(box.site_of(gem))))
        site, bag = box.site_of(gem), next(bag for bag in bags if gems_in(mat.lacks[bag])[gem])
        return Goal(
            f"Buy {quantity(gem, gems_in(mat.lacks[bag])[gem])} at the {site.name}, for bag {bag + 1}.", [site.id]
        )
    lying = [place.id for place, silver in zip(box.places, list(table.lying), strict=True) if silver]
    return Goal(f"Get silver for gemstones: {'pick some up, or ' * bool(lying)}give up two dice.", lying)
