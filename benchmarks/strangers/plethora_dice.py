"""How a Plethora player spends the dice to get furthest along a route."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.strangers.plethora_routes import DIE, Stop
from benchmarks.strangers.plethora_table import Table

FACES = ("step", "stride", "gem", "figure")


class Progress(NamedTuple):
    place: str
    dice: tuple[str, ...]
    silver: int
    stop: int = 0  # the index of the next one
    worked: int = 0  # dice already spent on its errand
    collected: str = ""


class Dice:
    def __init__(self, table: Table, route: Sequence[Stop], silver_worth: float) -> None:
        self.table, self.route, self.silver_worth = table, route, silver_worth
        self.start = Progress(table.place, tuple(sorted(table.dice, key=FACES.index)), table.silver)

    def best(self, legal: Sequence[str]) -> str:
        choices = {"end": 0.0}
        for move, gain, after in self.moves(self.arrive(self.start)):
            if move in legal:
                choices[move] = gain + self.prospects(after)
        return max(choices, key=lambda move: choices[move])

    def prospects(self, now: Progress) -> float:
        if not now.dice:
            return 0.0
        now = self.arrive(now)
        if now.stop == len(self.route):  # the next errand is not known yet, but will want steps
            return sum({"stride": 1.6, "gem": 0.1}.get(face, 0.9) for face in now.dice)
        return max((gain + self.prospects(after) for _, gain, after in self.moves(now)), default=0.0)

    def arrive(self, now: Progress) -> Progress:
        """Passes the stops that are done."""
        while now.stop < len(self.route):
            stop = self.route[now.stop]
            if stop.place != now.place or now.worked < stop.dice:
                break
            silver = now.silver if stop.dice else min(self.table.silver_limit, now.silver + stop.silver)
            now = Progress(now.place, now.dice, silver, now.stop + 1, 0, now.collected)
        return now

    def moves(self, now: Progress) -> Iterator[tuple[str, float, Progress]]:
        """Each sensible use of a die: the move, its gain in steps, and what follows."""
        table = self.table
        place, dice, silver, index, worked, collected = now
        stop = self.route[index] if index < len(self.route) else None
        room = table.silver_limit - silver
        uses = {face: dice[:at] + dice[at + 1 :] for at, face in enumerate(dice)}
        if len(dice) == 3 and "figure" not in dice:
            uses["all"] = ()
        for face, rest in uses.items():
            if face in ("figure", "all") and room and place in table.silver_on and place != collected:
                found = min(room, table.silver_on[place])
                planned = stop is not None and stop.place == place and stop.errand == "collect"
                gain = found * self.silver_worth + 2 * DIE * planned
                yield f"collect {face}", gain, Progress(place, rest, silver + found, index, worked + planned, place)
            if stop is None:
                continue
            if stop.place == place:
                if stop.errand == "buy" and face not in ("step", "stride") and silver >= self.price(place):
                    left = max(0, silver + stop.silver // stop.dice)
                    yield f"buy {face}", 2 * DIE, Progress(place, rest, left, index, worked + 1, collected)
            elif face != "gem":
                reach = table.box.constants["stride_length"] if face == "stride" else 1
                to_stop = table.steps[stop.place]
                for other, steps in table.steps[place].items():  # nearest first
                    if steps > reach:
                        break
                    gain = to_stop[place] - to_stop[other]
                    collects = other in table.silver_on and "figure" in rest
                    if steps and (collects or gain == min(reach, to_stop[place])):
                        # Between equal ways, the one that passes a noble or silver.
                        sights = 0.05 * (other in table.nobles) + 0.03 * (other in table.silver_on)
                        after = Progress(other, rest, silver, index, 0, collected)
                        yield f"move {other} {face}", gain + sights * gain, after
        if room and table.supply["silver"]:
            found = min(room, table.box.constants["forfeit_silver"])
            for first in range(len(dice)):
                for second in range(first + 1, len(dice)):
                    rest = dice[:first] + dice[first + 1 : second] + dice[second + 1 :]
                    after = Progress(place, rest, silver + found, index, worked, collected)
                    yield f"forfeit {dice[first]} {dice[second]}", found * self.silver_worth, after

    def price(self, site: str) -> int:
        box = self.table.box
        return box.cost(self.table.stock[box.sites.index(site)], 1)
