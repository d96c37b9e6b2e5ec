"""Plato 3000 as it is put to people, always from a view."""
