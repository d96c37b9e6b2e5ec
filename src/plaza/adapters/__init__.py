"""The games as environments for research: see `pettingzoo`, `openspiel` and `batch`, and docs/research.md."""

from plaza.core.extras import require

require("rl", "plaza.adapters", "numpy")

from plaza.adapters.arrays import Field, fields, observe  # noqa: E402

__all__ = ["Field", "fields", "observe"]
