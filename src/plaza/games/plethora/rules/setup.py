# compiled
"""All that is settled before set-up: the players, the turn limit and the printed numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.parts import Fixed
from plaza.games.plethora.rules.cards import Commissions, Nobility
from plaza.games.plethora.rules.city import Frame
from plaza.games.plethora.rules.moves import PlethoraVerbs

MOST_PLAYERS: Final = 4


@final
class Settings(Fixed):
    def __init__(
        self,
        players: i64,
        verbs: PlethoraVerbs,
        frame: Frame,
        commissions: Commissions,
        nobility: Nobility,
        dice: list[list[int]],
        gem_prices: list[int],
        keep_prices: list[int],
        numbers: dict[str, int],
    ) -> None:
        self.players = players
        self.turn_limit: i64 = numbers["turn_limit"]
        self.verbs = verbs
        self.frame = frame
        self.commissions = commissions
        self.nobility = nobility
        self.dice = [vec[i64](faces) for faces in dice]
        self.gem_prices = vec[i64](gem_prices)  # dearest first, so the last space still filled is the next one sold
        self.keep_prices = vec[i64](keep_prices)
        self.starting_silver = vec[i64]([numbers[f"starting_silver_seat_{seat}"] for seat in range(players)])
        self.silver_limit: i64 = numbers["silver_limit"]
        self.silver_supply: i64 = numbers["silver_supply"]
        self.gold_supply: i64 = numbers["gold_supply"]
        self.nobles: i64 = numbers["nobles"]
        self.bags: i64 = numbers["bags"]
        self.rendezvous_spaces: i64 = numbers["rendezvous_spaces"]
        self.rendezvous_fee: i64 = numbers["rendezvous_fee"]
        self.rendezvous_draw: i64 = numbers["rendezvous_draw"]
        self.commission_draw: i64 = numbers["commission_draw"]
        self.setup_silver: i64 = numbers["setup_silver"]
        self.commission_silver: i64 = numbers["commission_silver"]
        self.forfeit_silver: i64 = numbers["forfeit_silver"]
        self.goldsmith_silver: i64 = numbers["goldsmith_silver"]
        self.cards_left_at_end: i64 = numbers["cards_left_at_end"]
