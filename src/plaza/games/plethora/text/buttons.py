"""What the mover can do where the pawn stands, as buttons that state the real result.

An offer is `usual` if it is shown while no die is chosen. The others wait until one of their `dice` is.
"""

from collections.abc import Iterator, Sequence

from plaza.core.text import counted, listed
from plaza.core.words import Json
from plaza.games.plethora.bot.shopping import bag_for
from plaza.games.plethora.components.box import Box, quantity
from plaza.games.plethora.rules.commissions import rendezvous_fee
from plaza.games.plethora.rules.gemstones import buy_for, can_buy, open_purchase
from plaza.games.plethora.rules.goods import amount
from plaza.games.plethora.rules.moves import DIE_NAMES
from plaza.games.plethora.rules.table import BUY, Table
from plaza.games.plethora.text import results

CHEAPEST_FIRST = ("gem", "step", "figure", "stride")  # the order in which a player would rather lose dice


def offer(
    kind: str, label: str, result: str, moves: Sequence[str], dice: Sequence[str] = (), usual: bool = True
) -> Json:
    return {"kind": kind, "label": label, "result": result, "moves": list(moves), "dice": list(dice), "usual": usual}


def offers_of(box: Box, table: Table, legal: Sequence[str]) -> list[Json]:
    offers = [*_deliveries(box, table, legal), *_purchases(box, table, legal), *_errands(box, table, legal)]
    return [*offers, *_shifts(box, table, legal), *_forfeits(table, legal)]


def _words_of(verb: str, legal: Sequence[str]) -> list[list[str]]:
    return [move.split()[1:] for move in legal if move.split()[0] == verb]


def _tile_of(box: Box, table: Table, bag: int) -> str:
    return box.commissions[table.mat().commissions[bag]].tile.name


def _deliveries(box: Box, table: Table, legal: Sequence[str]) -> Iterator[Json]:
    for (bag,) in _words_of("deliver", legal):
        yield offer(
            "deliver", f"Deliver bag {bag}", results.delivery_result(box, table, int(bag) - 1), [f"deliver {bag}"]
        )


def _purchases(box: Box, table: Table, legal: Sequence[str]) -> Iterator[Json]:
    gem, kind = str(box.places[table.mat().place].gem), table.gem_sold_at(table.mat().place)
    for (bag,) in _words_of("bag", legal):
        label = f"Buy {quantity(gem, 1)} for {table.price(kind)} silver"
        yield offer("buy", label, f"bag {bag}, for the {_tile_of(box, table, int(bag) - 1)}", [f"bag {bag}"])
    if "done" in legal:
        yield offer("buy", "Stop buying", f"{quantity(gem, table.bought)} bought", ["done"])
    dice = [die for (die,) in _words_of("buy", legal)]
    for die in dice[:-1] if len(dice) > 1 and dice[-1] == "all" else dice:
        yield from reversed(list(_whole_purchases(box, table.copy(), die, usual=die == dice[0])))
        if sum(amount(lacks, kind) > 0 for lacks in table.mat().lacks) > 1:
            yield offer("buy", "Buy one by one", "and choose the bags", [f"buy {die}"], [die], die == dice[0])


def _whole_purchases(box: Box, table: Table, die: str, usual: bool) -> Iterator[Json]:
    """One, two, three gemstones and so on, into the bags nearest to full, going on with further dice at the limit."""
    mat = table.mat()
    kind, purse = table.gem_sold_at(mat.place), mat.silver
    moves: list[str] = []
    dice: list[str] = []
    bags: list[int] = []
    while can_buy(table, mat, kind):
        if table.phase != BUY:
            able = [face for face in (die, "gem", "figure") if table.dice.offer(DIE_NAMES.index(face))]
            if not able:
                return
            open_purchase(table, DIE_NAMES.index(able[0]))
            moves.append(f"buy {able[0]}")
            dice.append(able[0])
        bags.append(bag_for(table, mat, kind))
        buy_for(table, mat, bags[-1])
        moves.append(f"bag {bags[-1] + 1}")
        label = f"Buy {quantity(str(box.places[mat.place].gem), len(bags))} for {purse - mat.silver} silver"
        used = sorted(set(bags))
        filled = [bag + 1 for bag in used if mat.is_complete(bag)]
        result = f"into {'bag' if len(used) == 1 else 'bags'} {listed(bag + 1 for bag in used)}"
        if filled:
            result = f"fills {'bag' if len(filled) == 1 else 'bags'} {listed(filled)}" + (
                f", rest to {listed(bag + 1 for bag in used if bag + 1 not in filled)}"
                if len(filled) < len(used)
                else ""
            )
        yield offer("buy", label, result, moves + ["done"] * (table.phase == BUY), dice, usual)


def _errands(box: Box, table: Table, legal: Sequence[str]) -> Iterator[Json]:
    settings, fee = table.settings, rendezvous_fee(table, table.mat())
    for (card,) in _words_of("commission", legal)[:1]:  # two rendezvous at one tile come to the same
        drawn = f"draw {counted(settings.commission_draw, 'card')}, keep one"
        yield offer("commission", "Receive a commission", drawn, [f"commission {card}"])
    if "rendezvous" in legal:
        yield offer("rendezvous", "Ask for a rendezvous", f"pay {fee} silver" if fee else "free", ["rendezvous"])
    for (die,) in _words_of("collect", legal)[:1]:
        yield offer("collect", "Pick up silver", results.collect_result(table), [f"collect {die}"], [die])
    if "sell" in legal:
        yield offer("sell", "Sell 1 gold", results.silver_result(table, settings.goldsmith_silver), ["sell"])


def _shifts(box: Box, table: Table, legal: Sequence[str]) -> Iterator[Json]:
    for gem, count, source, target in _words_of("shift", legal):
        label = f"Move {quantity(gem, int(count))} to bag {target}"
        most = f"shift {gem} {int(count) + 1} {source} {target}" not in legal
        result = f"from bag {source}, for the {_tile_of(box, table, int(target) - 1)}"
        yield offer("shift", label, result, [f"shift {gem} {count} {source} {target}"], ["gem"], most)


def _forfeits(table: Table, legal: Sequence[str]) -> Iterator[Json]:
    result = results.silver_result(table, table.settings.forfeit_silver)
    pairs = sorted(_words_of("forfeit", legal), key=lambda pair: sum(map(CHEAPEST_FIRST.index, pair)))
    for pair in pairs:
        yield offer("forfeit", "Give up two dice", result, [f"forfeit {' '.join(pair)}"], pair, pair == pairs[0])
