"""Plethora as it is put to people: prompts and menus."""

from plaza.core.bits import size
from plaza.core.coach import Moves
from plaza.core.errors import IllegalMove
from plaza.core.text import counted, listed
from plaza.core.words import Goal, Json, Menu, Names, Standing, Words
from plaza.games.plethora.components.box import Box, quantity
from plaza.games.plethora.rules.commissions import rendezvous_fee
from plaza.games.plethora.rules.moves import GEMS
from plaza.games.plethora.rules.table import ACT, BUY, KEEP_COMMISSION, KEEP_RENDEZVOUS, OVER, PLACE_SILVER, Table
from plaza.games.plethora.rules.view import PlethoraView
from plaza.games.plethora.text import log, results
from plaza.games.plethora.text.coach import PlethoraCoach
from plaza.games.plethora.text.controls import controls_of
from plaza.games.plethora.text.goals import goal_of
from plaza.games.plethora.text.illegal import Refusals
from plaza.games.plethora.text.page_data import common_of, components_of, own_of
from plaza.games.plethora.text.results import DIE_WORDS
from plaza.games.plethora.text.routes import routes_of
from plaza.games.plethora.text.terminal import picture_of

WALKING = ("step", "stride", "figure", "all")
DOING = {
    ACT: "to play",
    BUY: "to finish buying",
    KEEP_RENDEZVOUS: "to choose a rendezvous",
    KEEP_COMMISSION: "to choose a commission",
    PLACE_SILVER: "to place the silver",
}


class PlethoraWords(Words[PlethoraView]):
    def __init__(self, box: Box) -> None:
        self.box = box
        self.coach = PlethoraCoach()

    def components(self) -> Json:
        return components_of(self.box)

    def common(self, view: PlethoraView) -> Json:
        return common_of(self.box, view.table)

    def own(self, view: PlethoraView) -> Json:
        return own_of(self.box, view)

    def picture(self, view: PlethoraView, names: Names) -> str:
        return picture_of(self.box, self.as_dict(view), names)

    def why_illegal(self, view: PlethoraView, action: int) -> IllegalMove:
        return Refusals(self.box, view.table).of(view.game.move_of(action))

    def narrate(self, before: PlethoraView, after: PlethoraView, names: Names) -> Json:
        return log.entry(self.box, before, after, names)

    def controls(self, view: PlethoraView, names: Names) -> Json:
        return controls_of(self.box, view)

    def menu(self, view: PlethoraView, names: Names) -> Menu:
        """A tile is typed by its name, and reached with the fewest and least useful dice."""
        numbered = [choice for choice in super().menu(view, names).numbered if not choice[1][0].startswith("move ")]
        routes = routes_of(self.box, view.table) if view.table.phase == ACT else {}
        ways = {
            place.name: min(routes[place.id], key=lambda way: (len(way["dice"]), sum(map(WALKING.index, way["dice"]))))
            for place in self.box.places
            if place.id in routes
        }
        labels = dict.fromkeys(way["label"] for way in sorted(ways.values(), key=lambda way: len(way["dice"])))
        notes = [
            f"{label}: {', '.join(name for name, way in ways.items() if way['label'] == label)}" for label in labels
        ]
        named = {name.lower(): way["moves"] for name, way in ways.items()}
        return Menu(numbered, named, ["Or type a place, to walk there.", *notes] if notes else [])

    def goal(self, view: PlethoraView, names: Names) -> Goal:
        return goal_of(self.box, view.table, view.table.mats[view.viewer])

    def standing(self, view: PlethoraView) -> Standing:
        cards = tuple(size(mat.nobility) for mat in view.table.mats)
        return Standing(f"Round {view.table.turn // len(cards) + 1}", "Nobility cards", cards)

    def is_mid_gesture(self, view: PlethoraView) -> bool:
        return view.table.phase == BUY

    def gesture_label(self, view: PlethoraView, moves: Moves, names: Names) -> str:
        (verb, *words), *rest = (view.game.move_of(action).split() for action in moves)
        bags = [move[1] for move in rest if move[0] == "bag"]
        if verb != "buy" or not bags:
            return self.label(view, moves[0], names)
        bought, into = quantity(str(self.box.places[view.table.mat().place].gem), len(bags)), sorted(set(bags))
        return f"Buy {bought} with {DIE_WORDS[words[0]]}, into bag{'s' * (len(into) > 1)} {listed(into)}"

    def is_forced(self, view: PlethoraView) -> bool:
        # A turn never ends by itself, as its player may still want to take a move back.
        return view.table.phase == BUY and len(view.legal) == 1

    def has_secrets(self, view: PlethoraView) -> bool:
        return view.table.phase != OVER and any(mat.nobility for mat in view.table.mats)

    def question(self, view: PlethoraView, names: Names) -> str:
        table = view.table
        if view.to_move != view.seat:
            return f"Waiting for {names[table.seat]} {DOING[table.phase]}."
        if table.phase == BUY:
            gem = table.gem_sold_at(table.mat().place)
            stop = ", or stop buying" if table.bought else ""
            return f"Choose a bag for {quantity(GEMS[gem], 1)} at {table.price(gem)} silver{stop}."
        if table.phase == KEEP_RENDEZVOUS:
            return "Choose your rendezvous. The noble goes to the other tile."
        if table.phase == KEEP_COMMISSION:
            return "Choose your commission."
        if table.phase == PLACE_SILVER:
            return f"Choose the tile that gets {results.silver_placed(table)}."
        if len(view.legal) == 1:
            return "Your turn: nothing is left to do but end it."
        if table.dice.left:
            return f"Your turn: spend {counted(table.dice.left, 'die', 'dice')} to move or act."
        return f"Your turn: act at the {self.box.places[table.mat().place].name}, or end it."

    def label(self, view: PlethoraView, action: int, names: Names) -> str:
        text = self._plain_label(view, action)
        verb = view.game.move_of(action).split()[0]
        if verb not in ("commission", "keep", "silver"):
            return text
        # Two cards can come to the same thing, and a menu must still tell its lines apart.
        same = [other for other in view.legal if other < action and self._plain_label(view, other) == text]
        return f"{text} (card {len(same) + 1})" if same else text

    def _plain_label(self, view: PlethoraView, action: int) -> str:
        box, table = self.box, view.table
        settings, mat = table.settings, table.mat()
        move = settings.verbs.read(action)
        verb, *words = view.game.move_of(action).split()
        match verb:
            case "move":
                return f"Move to the {box.places[move.second].name} with {DIE_WORDS[words[1]]}"
            case "buy":
                return f"Buy {box.places[mat.place].gem} with {DIE_WORDS[words[0]]}"
            case "bag":
                gem, bag = table.gem_sold_at(mat.place), self._bag(table, words[0])
                return f"Buy {quantity(GEMS[gem], 1)} for {table.price(gem)} silver, into {bag}"
            case "done":
                return "Stop buying"
            case "shift":
                source, target = (self._bag(table, bag) for bag in words[2:])
                return f"Move {quantity(words[0], int(words[1]))} from {source} to {target}"
            case "collect":
                return f"Pick up silver with {DIE_WORDS[words[0]]}: {results.collect_result(table)}"
            case "forfeit":
                return f"Give up {results.pair_words(*words)}: {results.silver_result(table, settings.forfeit_silver)}"
            case "rendezvous":
                return "Ask the noble for a rendezvous" + (
                    f": pay {rendezvous_fee(table, mat)} silver" if rendezvous_fee(table, mat) else ""
                )
            case "commission":
                return f"Receive a commission at the {box.places[mat.place].name}"
            case "keep" if table.phase == KEEP_RENDEZVOUS:
                card = move.first
                noble = results.noble_bound_for(box, table, card)
                return f"Rendezvous at the {box.commissions[card].tile.name}; the noble goes to the {noble}"
            case "keep":
                return f"Take the {box.commissions[move.first].name}"
            case "silver":
                return f"Leave {results.silver_placed(table)} at the {box.commissions[move.first].tile.name}"
            case "deliver":
                return f"Deliver bag {words[0]}: {results.delivery_result(box, table, move.first)}"
            case "sell":
                return f"Sell 1 gold: {results.silver_result(table, settings.goldsmith_silver)}"
            case "ennoble":
                keep = move.first
                title = box.nobility[table.city.keeps[keep]]
                return f"Buy the {title.name} on keep {keep + 1} for {box.keep_prices[keep]} gold"
            case _:
                return "End the game" if table.is_last_turn() else "End your turn"

    def _bag(self, table: Table, number: str) -> str:
        return f"bag {number} ({self.box.commissions[table.mat().commissions[int(number) - 1]].tile.name})"
