"""A Plague player that shares nothing with the bots' rules of thumb, and that no fitting has met.

python benchmarks/ladder.py plague hard stranger:Greedy
"""

import plaza


class Greedy:
    """Takes a trick as richly as it can, plagues one that it loses, and otherwise throws its poorest card."""

    def choose(self, view: plaza.View) -> str:
        return max(view.legal_moves(), key=lambda move: self.appeal(view, move))

    def appeal(self, view: plaza.View, move: str) -> float:
        state = view.sample(0)
        state.play(move)
        before, after = view.as_dict(), state.view(view.seat).as_dict()
        own_before, own_after = (each["tallies"][view.seat] for each in (before, after))
        gained = own_after["vp"] - own_before["vp"]
        if after["round"] > before["round"]:
            gained = own_after["total_vp"] - own_before["total_vp"] - own_before["vp"]
        if before["phase"] != "play":
            return gained
        cards = {card["id"]: card for card in view.game.edition["cards"]}
        card = cards[move.split()[1]]
        vp, later = card["vp"] or 0, view.game.players - len(before["trick"]) - 1
        if later == 0 and gained:
            return gained
        if later == 0 or after["winning"] != view.seat:
            return -vp / 4 - (card["suit"] in ("cleric", "fortress"))
        if any(cards[play["card"]]["suit"] == "plague" for play in after["trick"]) and card["suit"] != "cleric":
            return -10
        trumps = before["led_army"] not in (None, card["suit"])
        return vp * (0.9 if trumps else (card["cv"] or 0) / 15) ** later - vp / 8
