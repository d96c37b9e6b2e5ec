"""Many games, and what they say about a game's balance. docs/lab.md lists what stays fixed."""

from plaza.core.extras import require

require("lab", "The lab", "jinja2", "loky", "scipy")

from plaza.lab.experiments import compare, simulate, sweep  # noqa: E402
from plaza.lab.playing import BotFailure  # noqa: E402
from plaza.lab.results import Results  # noqa: E402

__all__ = ["BotFailure", "Results", "compare", "simulate", "sweep"]
