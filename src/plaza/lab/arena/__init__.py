"""Which bot is the stronger, and by how much. `plaza arena` is the way in, and docs/arena.md describes it."""
