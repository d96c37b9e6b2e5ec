"""Three players for each game, written from the rulebooks and the public API alone.

Plaza's bots are measured against them. The measure is fair only while neither side is fitted to the other, so nothing
in `src/` or `training/` may use them, and they are not to be tuned against those bots.

Name one from the repository's root, as in `benchmarks.strangers.plague:Counter`.
"""
