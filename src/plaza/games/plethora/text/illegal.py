"""Why a move in Plethora is illegal. A verb's last reason is the only one left once its others are ruled out."""

from collections.abc import Callable

from plaza.core.bits import has
from plaza.core.errors import IllegalMove
from plaza.core.text import counted, listed
from plaza.games.plethora.components.box import Box, gems_in, quantities, quantity
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.city import GOLDSMITH
from plaza.games.plethora.rules.commissions import rendezvous_fee
from plaza.games.plethora.rules.dice import DICE
from plaza.games.plethora.rules.moves import DIE_NAMES, GEMS
from plaza.games.plethora.rules.table import ACT, BUY, KEEP_COMMISSION, KEEP_RENDEZVOUS, PLACE_SILVER, Table
from plaza.games.plethora.text.log import FACE_WORDS
from plaza.games.plethora.text.page_data import dice_of
from plaza.games.plethora.text.results import DIE_WORDS, drawn_tiles, pair_words

# Each verb's place in the rules page.
RULES = {
    "move": "move",
    "buy": "buy",
    "bag": "buy",
    "done": "buy",
    "shift": "shift",
    "collect": "silver",
    "forfeit": "silver",
    "rendezvous": "rendezvous",
    "commission": "commission",
    "keep": "rendezvous",
    "silver": "commission",
    "deliver": "deliver",
    "sell": "goldsmith",
    "ennoble": "nobility",
}
# For each step that nothing interrupts: the verbs that answer it, and its place in the rules page.
ANSWERS = {
    BUY: (("bag", "done"), "buy"),
    KEEP_RENDEZVOUS: (("keep",), "rendezvous"),
    KEEP_COMMISSION: (("keep",), "commission"),
    PLACE_SILVER: (("silver",), "commission"),
}


class Refusals:
    def __init__(self, box: Box, table: Table) -> None:
        self.box, self.table, self.mat = box, table, table.mat()
        self.here = box.places[self.mat.place]

    def of(self, move: str) -> IllegalMove:
        verb, *words = move.split()
        rule = RULES.get(verb, "turn")
        if self.table.phase != ACT:
            answers, rule = ANSWERS[self.table.phase]
            if verb not in answers:
                return IllegalMove(self._unfinished(), rule)
        reason: Callable[..., str] = getattr(self, f"_{verb}")
        return IllegalMove(reason(*words), rule)

    def _unfinished(self) -> str:
        table = self.table
        if table.phase == BUY:
            stop = ", or stop buying" if table.bought else ""
            return f"You are in the middle of a purchase at the {self.here.name}: choose a bag{stop}."
        if table.phase == PLACE_SILVER:
            return f"First choose which of {drawn_tiles(self.box, table)} gets the silver."
        kind = "rendezvous" if table.phase == KEEP_RENDEZVOUS else "commission"
        return f"You drew cards for {drawn_tiles(self.box, table)}: first keep one as your {kind}."

    def _dice_left(self) -> str:
        left = [FACE_WORDS[die["face"]] for die in dice_of(self.table) if not die["used"]]
        return f"what you have left is {listed(left)}" if left else "you have used all your dice"

    def _no_die(self, die: str) -> str | None:
        if self.table.dice.offer(DIE_NAMES.index(die)):
            return None
        if die == "all":
            return f"That takes all {DICE} dice unused, and {self._dice_left()}."
        return f"That takes {DIE_WORDS[die]}, and {self._dice_left()}."

    def _no_room(self) -> str | None:
        limit = self.table.settings.silver_limit
        return f"You already hold {limit} silver, the most allowed." if self.mat.silver == limit else None

    def _no_noble(self, purpose: str) -> str | None:
        if self.table.has_noble(self.mat.place):
            return None
        places = listed(dict.fromkeys(f"the {self.box.places[place].name}" for place in self.table.nobles), "or")
        return f"There is no noble at the {self.here.name}. To {purpose}, go to {places}."

    def _no_commission(self, bag: str) -> str | None:
        return f"Bag {bag} has no commission." if self.mat.commissions[int(bag) - 1] == NONE else None

    def _bag_name(self, bag: str) -> str:
        return f"Bag {bag}, for the {self.box.commissions[self.mat.commissions[int(bag) - 1]].tile.name},"

    def _move(self, place_id: str, die: str) -> str:
        number, place = next((n, place) for n, place in enumerate(self.box.places) if place.id == place_id)
        if place == self.here:
            return f"You are at the {place.name} already."
        if die == "gem":
            return f"The gemstone die buys or shifts gemstones. It cannot move you to the {place.name}."
        distance = self.table.city.distance(self.mat.place, number)
        stride = self.table.settings.frame.stride_length
        far, most = f"The {place.name} is {counted(distance, 'space')} away", stride if die == "stride" else 1
        walking = [each["face"] for each in dice_of(self.table) if not each["used"] and each["face"] != "gem"]
        if len(walking) > 1 and (in_all := sum(stride if face == "stride" else 1 for face in walking)) < distance:
            return f"{far}, and all your dice together take you only {in_all}."
        return self._no_die(die) or f"{far}, and with {DIE_WORDS[die]} you move only {most}."

    def _buy(self, die: str) -> str:
        table, gem = self.table, self.here.gem
        if gem is None:
            sites = listed((f"the {self.box.site_of(kind).name}" for kind in GEMS), "and")
            return f"The {self.here.name} sells no gemstones. They are sold at {sites}."
        if not gems_in(self.mat.lacking())[gem]:
            return f"None of your commissions needs any more {gem}, and a bag holds only what its commission asks."
        if not gems_in(table.stock)[gem]:
            return f"The {self.here.name} has sold out of {gem}. Deliveries bring it back."
        if not gems_in(table.pile.back)[gem]:
            return f"The top card allows no {gem} to be bought."
        if (price := table.price(GEMS.index(gem))) > self.mat.silver:
            return f"The cheapest {gem} costs {price} silver, and you have {self.mat.silver}."
        if die in ("step", "stride"):
            return f"A purchase takes the gemstone die, the figure or all three dice, not {DIE_WORDS[die]}."
        return str(self._no_die(die))

    def _bag(self, bag: str) -> str:
        if self.table.phase != BUY:
            return f"No purchase is open, so nothing can go in bag {bag}. First spend a die on one, at a site."
        return self._no_commission(bag) or f"{self._bag_name(bag)} needs no more {self.here.gem}."

    def _done(self) -> str:
        if self.table.phase != BUY:
            return "No purchase is open, so there is none to close. To finish your turn, end it."
        return f"A purchase takes at least one gemstone, so first choose a bag for {quantity(str(self.here.gem), 1)}."

    def _shift(self, gem: str, count: str, source: str, target: str) -> str:
        if source == target:
            return f"Gemstones move between two bags, not from bag {source} to itself."
        if reason := self._no_commission(source) or self._no_commission(target):
            return reason
        if (held := gems_in(self.mat.bagged(int(source) - 1))[gem]) < int(count):
            return f"{self._bag_name(source)} holds {quantity(gem, held)}, so it cannot give {count}."
        if (lacks := gems_in(self.mat.lacks[int(target) - 1])[gem]) < int(count):
            return f"{self._bag_name(target)} lacks {quantity(gem, lacks)}, so it cannot take {count}."
        return str(self._no_die("gem"))

    def _collect(self, die: str) -> str:
        if not self.table.lying[self.mat.place]:
            return f"No silver is lying at the {self.here.name}."
        if die not in ("figure", "all"):
            return f"Picking up silver takes the figure or all three dice, not {DIE_WORDS[die]}."
        return self._no_room() or str(self._no_die(die))

    def _forfeit(self, one: str, other: str) -> str:
        if not self.table.dice.offer_pair(DIE_NAMES.index(one), DIE_NAMES.index(other)):
            return f"You cannot give up {pair_words(one, other)}: {self._dice_left()}."
        return self._no_room() or "The supply has no silver left to give for two dice."

    def _rendezvous(self) -> str:
        if reason := self._no_noble("get a rendezvous"):
            return reason
        if NONE not in self.mat.rendezvous:
            return f"You already hold {len(self.mat.rendezvous)} rendezvous, the most allowed. Go to one first."
        held = counted(sum(card != NONE for card in self.mat.commissions), "commission")
        fee = rendezvous_fee(self.table, self.mat)
        return f"With {held}, a rendezvous costs {fee} silver, and you have {self.mat.silver}."

    def _card(self, card_id: str) -> int:
        return next(number for number, card in enumerate(self.box.commissions) if card.id == card_id)

    def _commission(self, card_id: str) -> str:
        card = self.box.commissions[self._card(card_id)]
        if self._card(card_id) not in self.mat.rendezvous:
            return f"The card of the {card.name} is not one of your rendezvous."
        if card.tile != self.here:
            return f"That rendezvous is at the {card.tile.name}, and you are at the {self.here.name}."
        held = counted(len(self.mat.commissions), "commission")
        return f"You already hold {held}, the most allowed. Deliver one to free its bag."

    def _not_drawn(self, card_id: str) -> str:
        name = self.box.commissions[self._card(card_id)].name
        return f"The {name} is not on offer: choose from the cards for {drawn_tiles(self.box, self.table)}."

    def _keep(self, card_id: str) -> str:
        if self.table.phase != ACT:
            return self._not_drawn(card_id)
        name = self.box.commissions[self._card(card_id)].name
        return f"You have drawn no cards, so you cannot keep the {name}. Cards come from a noble or a rendezvous."

    def _silver(self, card_id: str) -> str:
        if self.table.phase != ACT:
            return self._not_drawn(card_id)
        tile = self.box.commissions[self._card(card_id)].tile
        return f"Silver can be left at the {tile.name} only as you receive a commission and draw its card."

    def _deliver(self, bag: str) -> str:
        if reason := self._no_commission(bag):
            return reason
        if lacks := self.mat.lacks[int(bag) - 1]:
            return f"{self._bag_name(bag)} still lacks {quantities(gems_in(lacks))}."
        return f"{self._bag_name(bag)} must be delivered there, and you are at the {self.here.name}."

    def _sell(self) -> str:
        if self.mat.place != GOLDSMITH:
            return f"Only the Goldsmith buys gold, and you are at the {self.here.name}."
        if not self.mat.gold:
            return "You have no gold to sell. Deliveries earn it."
        return self._no_room() or "The supply has no silver left to give for your gold."

    def _ennoble(self, keep: str) -> str:
        if not has(self.table.for_sale, int(keep) - 1):
            return f"The card on keep {keep} has been bought."
        price = self.box.keep_prices[int(keep) - 1]
        if price > self.mat.gold:
            return f"The card on keep {keep} costs {price} gold, and you have {self.mat.gold}."
        return str(self._no_noble("buy nobility"))
