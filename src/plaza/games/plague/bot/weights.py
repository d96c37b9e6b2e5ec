# compiled
"""The numbers in Plague's rules of thumb. training/plague_weights.py fits them by self-play."""

from typing import final


@final
class Weights:
    def __init__(self, values: dict[str, float]) -> None:
        # What a rival's prize costs the mover, for a rival who is ahead and for one who is not.
        self.leaders_prize = values["leaders_prize"]
        self.rivals_prize = values["rivals_prize"]
        # Chances for each later player: that the trick stays where it is, or with the Fortress or a plague; and that
        # one who can will overtake, trump, overtrump or plague it.
        self.stays = values["stays"]
        self.fortress_holds = values["fortress_holds"]
        self.plague_holds = values["plague_holds"]
        self.overtakes = values["overtakes"]
        self.trumps = values["trumps"]
        self.overtrumps = values["overtrumps"]
        self.plagues = values["plagues"]
        # In VP: a plague from a later player, losing a trick that was tried for, and having the next lead.
        self.plague_cost = values["plague_cost"]
        self.loss = values["loss"]
        self.lead = values["lead"]
        self.lead_when_last = values["lead_when_last"]
        # Keeping a card. `early` weights fade with the round, and `vp` ones are for each VP of the card.
        self.keep_plague = values["keep_plague"]
        self.keep_plague_early = values["keep_plague_early"]
        self.keep_plague_vp = values["keep_plague_vp"]
        self.keep_cleric = values["keep_cleric"]
        self.keep_fortress = values["keep_fortress"]
        self.keep_fortress_early = values["keep_fortress_early"]
        self.keep_vp = values["keep_vp"]
        self.keep_unbeaten = values["keep_unbeaten"]
        self.keep_unbeaten_vp = values["keep_unbeaten_vp"]
        self.keep_trump_vp = values["keep_trump_vp"]
        self.keep_power = values["keep_power"]
        self.keep_power_early = values["keep_power_early"]
        # Chances for each card: that a higher one is used against ours, that one of our own is shed in time, and that
        # an unseen one is never led.
        self.threat = values["threat"]
        self.sheds = values["sheds"]
        self.unled = values["unled"]
        # In VP: opening a void, without and with a card that trumps it.
        self.void = values["void"]
        self.void_with_trump = values["void_with_trump"]
