"""A Plethora edition: its tables, the file that holds some of them, and their checks."""

from pathlib import Path

from plaza.editions.schema import Schema
from plaza.games.plethora.components.board_file import BOARD_FILE
from plaza.games.plethora.components.checks import faults, inventory
from plaza.games.plethora.components.tables import CONSTANTS, TABLES

SCHEMA = Schema("plethora", Path(__file__).with_name("edition"), TABLES, CONSTANTS, faults, [BOARD_FILE], inventory)
