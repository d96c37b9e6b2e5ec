"""What a seat in Plato 3000 is working towards."""

from collections.abc import Sequence

from plaza.core.bits import members_of
from plaza.core.text import counted
from plaza.core.words import Goal
from plaza.games.plato3000.components.cards import Card
from plaza.games.plato3000.rules.view import PlatoView


def goal_of(cards: Sequence[Card], view: PlatoView) -> Goal:
    table, hand = view.table, view.hands[view.viewer]
    needed, open_jobs = table.societies[view.viewer].fewest_to_begin(), table.extendable()
    jobs = [job for job in table.settings.deck.of_job if hand.cards & job]
    if not jobs:
        return Goal("Find Job cards to lay down. What you hold counts against you.")
    job = max(jobs, key=lambda job: (bool(job & open_jobs), hand.count(job)))
    held, count = [cards[row] for row in members_of(hand.cards & job)], hand.count(job)
    name, marks = held[0].plural if count > 1 else held[0].title, [card.id for card in held]
    if job & open_jobs or count >= needed:
        return Goal(f"Lay down your {name}, to score {'them' if count > 1 else 'it'}.", marks)
    if count == 1 and len(jobs) > 1:
        return Goal(f"Collect {needed} cards of one Job, to lay them down for points.")
    missing = counted(needed - count, f"more {held[0].title}", f"more {held[0].plural}")
    return Goal(f"Find {missing}, to lay down a Job for points.", marks)
