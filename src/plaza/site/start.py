"""What a worker does before its first request. A device does it once, and keeps the memory that results."""

import importlib

from plaza.games import game_names, load
from plaza.tables.operations import OPERATIONS

MODULES = ("plaza.site.host", "plaza.site.later", "plaza.site.thinker")
OPENING_A_TABLE = ("table.read", "table.watch", "table.gesture")


def prepare() -> None:
    """Nothing here may touch the browser, the time or chance, as every later start would inherit the result."""
    for name in MODULES:
        importlib.import_module(name)
    for name in game_names():
        load(name)
    for name in OPENING_A_TABLE:
        OPERATIONS[name].arguments.model_rebuild()
