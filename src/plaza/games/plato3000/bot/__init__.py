"""How the bots play Plato 3000."""
