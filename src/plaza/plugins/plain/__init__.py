"""The parts of a game's folder, as any game from outside gets them."""
