"""Why a move in Plato 3000 is illegal."""

from collections import Counter
from collections.abc import Sequence

from plaza.core.errors import IllegalMove
from plaza.core.text import capital, counted, listed
from plaza.games.plato3000.components.cards import Card, named
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import FISHERMAN, HISTORIAN, MERCHANT
from plaza.games.plato3000.rules.explore import may_shed, may_toss
from plaza.games.plato3000.rules.moves import MOST_PLAYERS
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.table import EXPLORE, Table
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text.notation import PILE_NAMES, Deed
from plaza.games.plato3000.text.page_data import PHASES, sorted_cards

# For each verb: the phases that take it, and its place in the rules page.
VERBS = {
    "research": (("explore",), "explore"),
    "look": (("look",), "fisherman"),
    "toss": (("sift",), "research"),
    "shed": (("sift",), "merchant"),
    "keep": (("sift",), "research"),
    "take": (("explore", "recover"), "explore"),
    "pick": (("explore", "recover"), "historian"),
    "theory": (("expand",), "theory"),
    "begin": (("expand",), "begin"),
    "extend": (("expand",), "extend"),
    "eliminate": (("eliminate",), "soldier"),
    "spare": (("eliminate",), "soldier"),
    "trade": (("expand",), "trade"),
    "give": (("give",), "trade"),
    "discard": (("expand",), "decay"),
}
# What each phase but Expand is waiting for, and its place in the rules page.
PENDING = {
    "explore": ("Your turn starts with Explore: research, or take a discard", "explore"),
    "look": ("Your research has begun: choose how many cards to view", "fisherman"),
    "sift": ("Your research is not finished: settle which viewed cards you keep", "research"),
    "recover": ("You have played MetaPhysics: take from a discard", "metaphysics"),
    "eliminate": ("Your Soldier is waiting: eliminate a card, or spare them all", "soldier"),
    "give": ("A trade is open: give your partner a card", "trade"),
}


def refusal(cards: Sequence[Card], view: PlatoView, move: Deed) -> IllegalMove:
    phases, rule = VERBS[move.verb]
    phase = PHASES[view.table.phase]
    used = [cards[row] for row in move.rows]
    if move.verb in ("trade", "give") and not view.table.settings.partners:
        alone = view.table.settings.players == MOST_PLAYERS
        why = "at this table everyone plays alone" if alone else "there are partners only with four players"
        return IllegalMove(f"Only partners trade, and {why}.", "trade")
    if (
        move.verb == "look"
        and phase == "sift"
        and view.table.society().has(FISHERMAN)
        and not view.table.society().may_view_fewer()
    ):
        return IllegalMove(
            "With Farmers or Merchants too, your Fishermen have no choice of how many to view.", "combinations"
        )
    if phase not in phases:
        if phase == "expand":
            return IllegalMove(_too_late(move, used), rule)
        pending, rule = PENDING[phase]
        return IllegalMove(f"{pending}. You cannot {_doing(move, used)} now.", rule)
    if move.verb in ("take", "pick"):
        return _excavation(cards, view.table, move)
    if move.verb == "eliminate":
        if move.place >= view.table.settings.players:
            return IllegalMove(f"There is no seat {move.place}: the last is {view.table.settings.players - 1}.", rule)
        return IllegalMove(f"That Society has no {used[0].name} to eliminate.", rule)
    if move.verb in ("toss", "shed", "keep"):
        return _sifting(cards, view, move)
    if move.verb == "trade":
        return IllegalMove(_no_trade(view.table), rule)
    return _not_held(cards, view.hands[view.viewer], move, rule) or _play(view.table, move, used)


def _doing(move: Deed, used: Sequence[Card]) -> str:
    return {
        "research": "start a research",
        "look": f"choose to view {counted(move.number, 'card')}",
        "keep": "keep viewed cards",
        "take": f"take from the {PILE_NAMES[move.place % 2]}",
        "pick": f"pick from the {PILE_NAMES[move.place % 2]}",
        "theory": f"play {named(used)}",
        "begin": f"begin a Job with {named(used)}",
        "extend": f"extend a Job with {named(used)}",
        "spare": "decline an elimination",
        "trade": "open a trade",
    }.get(move.verb, f"{move.verb} {named(used)}")


def _too_late(move: Deed, used: Sequence[Card]) -> str:
    if move.verb == "research":
        return "You have explored this turn. Only Physics gives you another research."
    if move.verb in ("take", "pick"):
        return f"You have explored this turn. Only MetaPhysics lets you {_doing(move, used)} now."
    if move.verb in ("eliminate", "spare"):
        return f"You may {_doing(move, used)} only as you add your first Soldier of the round."
    return f"No {'trade' if move.verb == 'give' else 'research'} is under way, so you cannot {_doing(move, used)}."


def _excavation(cards: Sequence[Card], table: Table, move: Deed) -> IllegalMove:
    pile, name = table.discards[move.place], PILE_NAMES[move.place]
    if move.number > pile.size():
        holds = f"has only {counted(pile.size(), 'card')}" if pile.size() else "is empty"
        return IllegalMove(f"The {name} {holds}.", "explore")
    card = cards[pile.at(move.number)].name
    if move.verb == "pick" and move.number == 1:
        return IllegalMove(f"The {card} is on top of the {name}, so take it instead.", "historian")
    if table.phase == EXPLORE and move.verb == "take" and table.society().has(HISTORIAN):
        return IllegalMove(f"Your Historians may pick the {card} alone. The cards above need MetaPhysics.", "historian")
    above = f"The {card} lies under {counted(move.number - 1, 'card')}"
    if move.verb == "take":
        return IllegalMove(f"{above}. Without Historians or MetaPhysics you may take only the top one.", "explore")
    return IllegalMove(f"{above}, and picking it alone needs {table.settings.power_size} Historians.", "historian")


def _sifting(cards: Sequence[Card], view: PlatoView, move: Deed) -> IllegalMove:
    table, society = view.table, view.table.society()
    if move.verb == "toss" and not may_toss(table):
        return IllegalMove("You have shed a card, and a shed comes last, so it is too late to toss.", "combinations")
    if move.verb == "toss":
        viewed = named(sorted_cards(cards, view.viewed))
        return IllegalMove(f"You are viewing {viewed}, so there is no {cards[move.rows[0]].name} to toss.", "research")
    if move.verb == "keep":
        most = society.most_kept() + table.sheds
        text = f"You are viewing {table.viewing} cards and may keep {most}, so "
        ways = [way for way, allowed in (("toss", may_toss(table)), ("shed", may_shed(table))) if allowed]
        text += f"{listed(ways, 'or')} one first."
        if society.has_weakened_farmers():
            return IllegalMove(f"{text} With Merchants, your Farmers keep no extra card.", "combinations")
        return IllegalMove(text, "research")
    name = cards[move.rows[0]].name
    if not society.has(MERCHANT):
        return IllegalMove(f"Shedding the {name} needs {table.settings.power_size} Merchants in play.", "merchant")
    if table.sheds == society.most_shed():
        return IllegalMove(f"Your Merchants shed at most {counted(society.most_shed(), 'card')} a time.", "merchant")
    if table.hand_sizes[table.seat] and not may_shed(table):
        return IllegalMove("A shed comes last: first toss a viewed card that you do not want.", "combinations")
    return IllegalMove(f"You held no {name} before this research, and only such a card may be shed.", "merchant")


def _no_trade(table: Table) -> str:
    if table.traded:
        return "You have traded this turn, and one trade is the most."
    if table.theorised:
        return "You have played a Theory this turn, and a trade takes the place of one."
    if not table.hand_sizes[partner_of(table.seat)]:
        return "Your partner has no cards left, and so sits out."
    return f"A trade needs {table.settings.trade_size} cards, and you hold {table.hand_sizes[table.seat]}."


def _not_held(cards: Sequence[Card], hand: Bag, move: Deed, rule: str) -> IllegalMove | None:
    for row, count in Counter(move.rows).items():
        if (held := hand.copies[row]) < count:
            holding = f"only {named([cards[row]] * held)}, not {count}" if held else f"no {cards[row].name}"
            return IllegalMove(f"You hold {holding}.", rule)
    return None


def _play(table: Table, move: Deed, used: Sequence[Card]) -> IllegalMove:
    """Why cards that are in the hand cannot be played."""
    card, settings = used[0], table.settings
    if move.verb == "theory" and card.kind != "theory":
        return IllegalMove(f"The {card.name} is not a Theory.", "theory")
    if move.verb == "extend" and card.kind == "engine":
        return IllegalMove(f"The {card.name} is not a Job. It can only help to begin one.", "engine")
    if move.verb == "extend" and card.kind == "theory":
        return IllegalMove(f"{card.name} is a Theory, and only Jobs are extended.", "extend")
    if len(used) == table.hand_sizes[table.seat]:
        return IllegalMove(
            f"Playing {named(used)} would empty your hand, and you must keep a card to discard.", "decay"
        )
    if move.verb == "theory":
        return _no_theory(table, card)
    fewest = table.society().fewest_to_begin()
    if move.verb == "extend":
        how = "a Job is already begun this turn" if table.begun else f"it takes {fewest} cards to begin the Job"
        return IllegalMove(f"No Society has {card.plural} to extend, and {how}.", "extend")
    if table.begun:
        return IllegalMove(f"You have begun a Job this turn, so the {card.plural} must wait.", "begin")
    return IllegalMove(
        f"{capital(named(used))} cannot begin a Job: that takes {fewest} cards, "
        f"or {settings.priest_job_size} once you have {settings.power_size} Priests.",
        "priest",
    )


def _no_theory(table: Table, card: Card) -> IllegalMove:
    if table.theorised:
        return IllegalMove(f"You have played a Theory this turn, so {card.name} must wait.", "theory")
    if table.traded:
        return IllegalMove(f"You have traded in place of a Theory this turn, so {card.name} must wait.", "trade")
    if card.power == "metaphysics":
        return IllegalMove(f"{card.name} must take a card, and both discards are empty.", "metaphysics")
    needed, held = table.settings.utopia_jobs, table.society().distinct_jobs
    return IllegalMove(f"{card.name} needs {needed} distinct Jobs in your Society, and you have {held}.", "utopia")
