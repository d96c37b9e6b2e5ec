"""Which bot is the stronger, and by how much. `plaza arena` is the way in, and docs/arena.md describes it."""

from plaza.core.extras import require

require("lab", "The arena", "loky", "scipy")
