"""Plaza: tabletop games of hidden information, with every rule enforced.

The names in `__all__`, with the members that docs/python.md lists, stay the same from release to release.
"""

from plaza.bots import Bot, bot
from plaza.core.errors import EditionError, IllegalMove, MalformedMove, OptionError, PlazaError, RecordError
from plaza.core.game import Game
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.core.view import View
from plaza.games import game_names, load
from plaza.records.match import Match
from plaza.records.record import Record

__all__ = [
    "CHANCE",
    "Bot",
    "EditionError",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Match",
    "OptionError",
    "PlazaError",
    "Record",
    "RecordError",
    "State",
    "View",
    "bot",
    "game_names",
    "load",
]
