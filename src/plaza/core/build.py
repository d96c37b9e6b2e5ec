"""Which Plaza this is."""

from plaza.core import state

VERSION = "0.1.0"
COMPILED = hasattr(state.State, "__mypyc_attrs__")
