"""How the bots play Plethora."""
