"""The work behind the score pads, and behind following a real game."""
