"""Positions of Plague with chosen hands."""

import plaza


def dealt(*hands, **options):
    """The first lead of a game in which each seat holds just the cards named, such as "R4 cleric"."""
    hands = [hand.split() for hand in hands]
    edition = options.pop("edition", {}) | {"constants": [{"name": "hand_size", "value": len(hands[0])}]}
    state = plaza.load("plague", players=len(hands), edition=edition, **options).new_state()
    for card in (card for hand in hands for card in hand):
        state.play(f"deal {card}")
    return state


def play(state, *moves):
    """Cards as "R4 R6", and any other move as it is spelled."""
    for move in moves:
        for one in [move] if move.split()[0] in state.game.notation.usage else [f"play {c}" for c in move.split()]:
            state.play(one)
    return state


def playable(state):
    return {move.removeprefix("play ") for move in state.legal_moves()}


def vp(state):
    return [tally["vp"] for tally in state.tallies()]


def trick(cards, **options):
    """(winner, VP, plagued) of a one-trick game. A Beast or Alchemist's question is left unanswered."""
    state = play(dealt(*cards.split(), rounds_to_win=1, **options), cards)
    ((winner, pile),) = [(seat, piles[0]) for seat, piles in enumerate(state.view(None).as_dict()["piles"]) if piles]
    return winner, pile["vp"], pile["plagued"]
