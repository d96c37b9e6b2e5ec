"""Games from other packages: what their authors write, and the one adapter that makes a `Game` of it.

The names in `__all__` stay the same from release to release. docs/new-game.md describes them.
"""

from plaza.core.options import Choice, Count
from plaza.editions.schema import Column, Constant, Fault, Schema, Table
from plaza.plugins.engine import PluginView
from plaza.plugins.rules import Rules

__all__ = ["Choice", "Column", "Constant", "Count", "Fault", "PluginView", "Rules", "Schema", "Table"]
