# compiled
"""The planner's tastes, which training/plethora_weights.py fits by self-play. Walking one space costs `SPACE`."""

from typing import Final, final

from mypy_extensions import i64

SPACE: Final = 100


@final
class Weights:
    """Most names are an errand or a choice, then the count that the weight multiplies."""

    def __init__(self, named: dict[str, int]) -> None:
        self.next_errand: i64 = named["next_errand"]  # the share, in hundredths, that the errand after counts for
        self.deliver: i64 = named["deliver"]
        self.deliver_gold: i64 = named["deliver_gold"]
        self.deliver_needed_silver: i64 = named["deliver_needed_silver"]
        self.buy: i64 = named["buy"]
        self.buy_gems: i64 = named["buy_gems"]
        self.buy_unaffordable: i64 = named["buy_unaffordable"]
        self.buy_finished_gold: i64 = named["buy_finished_gold"]
        self.buy_dice: i64 = named["buy_dice"]
        self.meet: i64 = named["meet"]
        self.meet_commissions: i64 = named["meet_commissions"]
        self.meet_time: i64 = named["meet_time"]
        self.ask: i64 = named["ask"]
        self.ask_commissions: i64 = named["ask_commissions"]
        self.ask_rendezvous: i64 = named["ask_rendezvous"]
        self.ask_shortfall: i64 = named["ask_shortfall"]
        self.ask_time: i64 = named["ask_time"]
        self.collect: i64 = named["collect"]
        self.collect_silver: i64 = named["collect_silver"]
        self.collect_needed_silver: i64 = named["collect_needed_silver"]
        self.sell: i64 = named["sell"]
        self.sell_needed_silver: i64 = named["sell_needed_silver"]
        self.ennoble: i64 = named["ennoble"]
        self.ennoble_gold: i64 = named["ennoble_gold"]
        self.ennoble_time: i64 = named["ennoble_time"]
        self.title_bonus: i64 = named["title_bonus"]
        self.title_price: i64 = named["title_price"]
        self.title_price_time: i64 = named["title_price_time"]
        self.card_gold: i64 = named["card_gold"]
        self.card_silver: i64 = named["card_silver"]
        self.card_cost: i64 = named["card_cost"]
        self.card_shortfall: i64 = named["card_shortfall"]
        self.card_sites: i64 = named["card_sites"]
        self.card_new_sites: i64 = named["card_new_sites"]
        self.card_first_walk: i64 = named["card_first_walk"]
        self.card_last_walk: i64 = named["card_last_walk"]
        self.noble_walk: i64 = named["noble_walk"]
        self.onward_walk: i64 = named["onward_walk"]
        self.rival_walk: i64 = named["rival_walk"]
