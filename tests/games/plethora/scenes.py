"""Positions to test from. The tiles lie in the edition's order:

             harbour
         cathedral  market  palace
      weaver   lake   tannery  theatre
 printer  library  goldsmith  blacksmith  university
     barracks  apothecary  mill  vineyard  mining-camp
quarry   garden   tavern   bakery
"""

import pytest

import plaza
from plaza.games.plethora.components.box import bundle_of

KEEPS = "n1 n2 n3 n4 n5 n9 n10 n11 n12 n13 n17 n18"
NOBLES = ("palace1", "garden1", "printer1")
SILVER = ("weaver1", "tavern1", "bakery1", "theatre1")


def edited(table, key, **cells):
    """One table of the default edition, with some cells of the row that has that id changed."""
    rows = plaza.load("plethora").edition.as_dict()[table]
    return {table: [row | cells if row["id"] == key else row for row in rows]}


def constants(**values):
    return {"constants": [{"name": name, "value": value} for name, value in values.items()]}


class Scene:
    """Seat 0's first turn. What is put on its mat comes out of the supplies, so nothing is made or lost."""

    def __init__(self, dice="step gem figure", at="goldsmith", top="lake4", keeps=KEEPS, players=2, **settings):
        self.game = plaza.load("plethora", players=players, **settings)
        self.state = self.game.new_state()
        self.play(*(f"tile {row['id']}" for row in self.game.edition["tiles"]))
        self.play(*(f"nobility {card}" for card in keeps.split()))
        self.tops(*NOBLES, *SILVER[:players], top)
        self.roll(dice)
        self.table, self.mat = self.state.table, self.state.table.mats[0]
        self.put(at)

    def play(self, *moves):
        for move in moves:
            self.state.play(move)
        return self

    def tops(self, *cards):
        return self.play(*(f"top {card}" for card in cards))

    def roll(self, dice):
        return self.play(*(f"roll {face}" for face in dice.split()))

    def put(self, place):
        self.mat.place = [each.id for each in self.game.box.places].index(place)
        return self

    def purse(self, gold=0, silver=5, seat=0):
        mat = self.table.mats[seat]
        self.table.pay(mat, mat.silver - silver)
        self.table.pay_gold(mat, mat.gold - gold)
        return self

    def _taken(self, card):
        number = [each.id for each in self.game.box.commissions].index(card)
        self.table.pile.where[number] = 1
        self.table.pile.size -= 1
        return number

    def rendezvous(self, card):
        self.mat.rendezvous[list(self.mat.rendezvous).index(-1)] = self._taken(card)
        return self

    def commission(self, card, **bagged):
        bag, number = list(self.mat.commissions).index(-1), self._taken(card)
        self.mat.commissions[bag] = number
        self.mat.lacks[bag] = self.mat.cards.needs[number] - bundle_of(bagged)
        self.table.stock -= bundle_of(bagged)
        return self

    @property
    def now(self):
        return self.state.view(0).as_dict()

    @property
    def tally(self):
        return self.state.tallies()[0]

    @property
    def controls(self):
        return self.game.words.controls(self.state.view(0), [])

    def legal(self, verb):
        return [move for move in self.state.legal_moves() if move.split()[0] == verb]

    def refusal(self, move):
        with pytest.raises(plaza.IllegalMove) as caught:
            self.state.play(move)
        return str(caught.value)
