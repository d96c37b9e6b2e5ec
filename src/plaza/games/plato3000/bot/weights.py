# compiled
"""The numbers in the rules of thumb. training/plato3000_weights.py fits them by self-play."""

from typing import final


@final
class Weights:
    """Those that are worth something are in units of an average Job card's points, so they suit any edition."""

    def __init__(self, fitted: dict[str, float]) -> None:
        # How many more turns a seat expects.
        self.turns_per_rival_card = fitted["turns_per_rival_card"]
        self.turns_per_deck_card = fitted["turns_per_deck_card"]
        # The chance of laying a Job down.
        self.ready = fitted["ready"]
        self.one_short = fitted["one_short"]
        self.two_short = fitted["two_short"]
        self.engine_help = fitted["engine_help"]
        self.buried = fitted["buried"]
        self.reachable = fitted["reachable"]
        # What a card in hand is worth.
        self.tempo = fitted["tempo"]
        self.clutter = fitted["clutter"]
        self.new_job = fitted["new_job"]
        self.research_power = fitted["research_power"]
        self.historians = fitted["historians"]
        self.priests = fitted["priests"]
        self.philosophers = fitted["philosophers"]
        self.soldier = fitted["soldier"]
        self.engine_wanted = fitted["engine_wanted"]
        self.engine_idle = fitted["engine_idle"]
        self.physics = fitted["physics"]
        self.physics_per_power = fitted["physics_per_power"]
        self.metaphysics = fitted["metaphysics"]
        self.metaphysics_early = fitted["metaphysics_early"]
        self.metaphysics_per_card = fitted["metaphysics_per_card"]
        self.utopia_hope = fitted["utopia_hope"]
        self.feeding = fitted["feeding"]
        # What a move must gain.
        self.research = fitted["research"]
        self.research_early = fitted["research_early"]
        self.research_per_power = fitted["research_per_power"]
        self.keep_bar = fitted["keep_bar"]
        self.spare_card = fitted["spare_card"]
        self.haul_bar = fitted["haul_bar"]
        self.haul_floor = fitted["haul_floor"]
        self.haul_clutter = fitted["haul_clutter"]
        self.physics_played = fitted["physics_played"]
        self.begin_bar = fitted["begin_bar"]
        self.opening_up = fitted["opening_up"]
        self.engine_laid = fitted["engine_laid"]
        self.going_out = fitted["going_out"]
