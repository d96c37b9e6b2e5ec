# compiled
"""All that is settled before set-up: the printed numbers, and where each verb's move numbers start."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.parts import Fixed
from plaza.games.plethora.cards import Commissions, Nobility
from plaza.games.plethora.city import Frame

MOST_PLAYERS: Final = 4


@final
class Verbs(Fixed):
    """A move's number is its verb's plus what it names, in the order of `moves.py`. `move` starts at 0."""

    def __init__(self, starts: dict[str, int], bags: i64, most_shifted: i64, pairs: list[tuple[int, int]]) -> None:
        self.buy: i64 = starts["buy"]
        self.bag: i64 = starts["bag"]
        self.done: i64 = starts["done"]
        self.shift: i64 = starts["shift"]
        self.collect: i64 = starts["collect"]
        self.forfeit: i64 = starts["forfeit"]
        self.rendezvous: i64 = starts["rendezvous"]
        self.commission: i64 = starts["commission"]
        self.keep: i64 = starts["keep"]
        self.silver: i64 = starts["silver"]
        self.deliver: i64 = starts["deliver"]
        self.sell: i64 = starts["sell"]
        self.ennoble: i64 = starts["ennoble"]
        self.end: i64 = starts["end"]
        self.tile: i64 = starts["tile"] - 1  # the Goldsmith is never shuffled
        self.nobility: i64 = starts["nobility"]
        self.top: i64 = starts["top"]
        self.roll: i64 = starts["roll"]
        self.bags = bags
        self.most_shifted = most_shifted
        self.first_of_pair = vec[i64]([pair[0] for pair in pairs])
        self.second_of_pair = vec[i64]([pair[1] for pair in pairs])

    def shift_of(self, gem: i64, count: i64, source: i64, target: i64) -> i64:
        return self.shift + ((gem * self.most_shifted + count - 1) * self.bags + source) * self.bags + target

    def shifted_by(self, action: i64) -> tuple[i64, i64, i64, i64]:
        """The gemstone, count, source and target that `shift_of` was given."""
        route, load = (action - self.shift) % (self.bags * self.bags), (action - self.shift) // (self.bags * self.bags)
        return load // self.most_shifted, load % self.most_shifted + 1, route // self.bags, route % self.bags


@final
class Settings(Fixed):
    def __init__(
        self,
        players: i64,
        turn_limit: i64,
        verbs: Verbs,
        frame: Frame,
        commissions: Commissions,
        nobility: Nobility,
        dice: list[list[int]],
        gem_prices: list[int],
        keep_prices: list[int],
        constants: dict[str, int],
    ) -> None:
        self.players = players
        self.turn_limit = turn_limit
        self.verbs = verbs
        self.frame = frame
        self.commissions = commissions
        self.nobility = nobility
        self.dice = [vec[i64](faces) for faces in dice]
        self.gem_prices = vec[i64](gem_prices)  # dearest first, so the last space still filled is the next one sold
        self.keep_prices = vec[i64](keep_prices)
        self.starting_silver = vec[i64]([constants[f"starting_silver_seat_{seat}"] for seat in range(players)])
        self.silver_limit: i64 = constants["silver_limit"]
        self.silver_supply: i64 = constants["silver_supply"]
        self.gold_supply: i64 = constants["gold_supply"]
        self.nobles: i64 = constants["nobles"]
        self.bags: i64 = constants["bags"]
        self.rendezvous_spaces: i64 = constants["rendezvous_spaces"]
        self.rendezvous_fee: i64 = constants["rendezvous_fee"]
        self.rendezvous_draw: i64 = constants["rendezvous_draw"]
        self.commission_draw: i64 = constants["commission_draw"]
        self.setup_silver: i64 = constants["setup_silver"]
        self.commission_silver: i64 = constants["commission_silver"]
        self.forfeit_silver: i64 = constants["forfeit_silver"]
        self.goldsmith_silver: i64 = constants["goldsmith_silver"]
        self.cards_left_at_end: i64 = constants["cards_left_at_end"]
