"""A score pad as its page shows it."""

from collections.abc import Sequence

from plaza.core.errors import OptionError, PlazaError
from plaza.core.game import Game
from plaza.core.pad import Holding, Pad
from plaza.core.words import Json


def pad_for(game: Game) -> Pad:
    pad: Pad = game.part("companion.pad").PAD(game)
    return pad


def sheet(game: Game, names: Sequence[str], rounds: Sequence[Sequence[Holding]]) -> Json:
    """A correction may end the game sooner. The rounds after that are kept by the page, and not scored."""
    pad, scored = pad_for(game), []
    for number, holdings in enumerate(rounds, 1):
        if len(holdings) != game.players:
            raise OptionError(f"Round {number} needs an entry for each of the {game.players} players.")
        try:
            scored += [] if pad.winners() else [pad.score(holdings)._asdict()]
        except PlazaError as error:
            raise OptionError(str(error)) from error
    return {
        "form": {
            "zones": pad.zones,
            "counts": pad.counts,
            "cards": [card._asdict() for card in pad.cards()],
            "takes_own_cards": pad.takes_own_cards,
            "has_rounds": game.has_rounds,
            "totals_name": pad.totals_name,
        },
        "rounds": scored,
        "totals": pad.totals(),
        "winners": pad.winners(),
        "notes": pad.notes(names),
    }


def trick(game: Game, cards: Sequence[str]) -> Json:
    if not (judge := getattr(pad_for(game), "trick", None)):
        raise OptionError(f"{game.title} has no tricks.")
    verdict: Json = judge(cards)
    return verdict
