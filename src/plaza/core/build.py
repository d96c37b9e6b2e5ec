"""Which Plaza this is."""

from importlib import metadata

from plaza.core import state

COMPILED = hasattr(state.State, "__mypyc_attrs__")


def version() -> str:
    return metadata.version("plaza-games")
