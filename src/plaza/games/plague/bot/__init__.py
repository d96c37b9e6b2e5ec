"""How the bots play Plague."""
