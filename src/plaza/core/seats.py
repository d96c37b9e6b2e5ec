# compiled
"""Who can move, and who can look. Sets of seats are bit masks."""

from typing import Final

CHANCE: Final = -1
NOBODY: Final = -2  # the mover once the game is over
MOST_SEATS: Final = 7  # a history entry has eight bits for those who saw it
SPECTATOR: Final = 7  # the viewer after the last possible seat
EVERYONE: Final = 255
