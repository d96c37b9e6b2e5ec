"""Plethora, a game of errands for the nobles of a walled city."""
