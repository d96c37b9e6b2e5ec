"""Optional libraries."""

import importlib.util

from plaza.core.errors import PlazaError


class MissingExtra(PlazaError, ImportError):
    """A part of Plaza needs libraries that are not installed."""


def require(extra: str, purpose: str, *modules: str) -> None:
    missing = [module for module in modules if importlib.util.find_spec(module) is None]
    if missing:
        raise MissingExtra(
            f"{purpose} needs {', '.join(missing)}. In Plaza's folder, run: pip install '.[{extra}]'"
            f" (or start it with: uv run --extra {extra} ...)"
        )
