# compiled
"""A round as the table sees it: the deal, each card played, and each trick taken and cleared away."""

from librt.vecs import append
from mypy_extensions import i64

from plaza.core.bits import only
from plaza.games.plague.rules.deck import ALCHEMIST, CLERIC, NONE, PRINCESS
from plaza.games.plague.rules.powers import question, use_power
from plaza.games.plague.rules.scoring import end_round
from plaza.games.plague.rules.table import PLAY, Table, play_of


def deal_card(table: Table) -> None:
    """Once all have their hands, the seats take it in turns, round by round, to lead first."""
    table.dealt += 1
    if table.dealt == table.settings.hand_size * table.settings.players:
        table.phase, table.mover = PLAY, table.round % table.settings.players


def make(table: Table, action: i64) -> None:
    """A seat's move, short of clearing away a finished trick."""
    verbs = table.settings.verbs
    if table.phase == PLAY:
        play_card(table, verbs.play.value_in(action))
    else:
        use_power(table, verbs.read(action))


def play_card(table: Table, card: i64) -> None:
    seat = table.mover
    table.missing[seat] |= table.trick.shown_missing(card)
    table.trick.add(seat, card)
    table.played |= only(card)
    table.plays = append(table.plays, play_of(seat, card))
    if table.trick.count < table.settings.players:
        table.mover = table.next_seat(seat)
    else:
        table.mover = table.trick.winner()
        take_trick(table)
        table.phase = question(table)


def take_trick(table: Table) -> None:
    """The winning card goes on top, unless there is a plague that no Cleric has cured."""
    settings, piles, pile = table.settings, table.piles, table.tricks_done
    deck, card, plague = settings.deck, table.trick.winning_card(), table.trick.worst_plague
    if plague == NONE or deck.suit[card] == CLERIC:
        piles.add(table.mover, pile, card, deck.vp[card], False)
        if deck.power[card] == PRINCESS and not settings.narrow_princess:
            piles.guard(pile)
    else:
        factor = settings.alchemist_factor if deck.power[card] == ALCHEMIST else i64(1)
        piles.add(table.mover, pile, plague, deck.vp[plague] * factor, True)


def clear_finished_trick(table: Table) -> None:
    if table.trick_is_finished():
        last = table.is_last_trick()
        table.trick.clear()
        table.tricks_done += 1
        if last:
            end_round(table)
