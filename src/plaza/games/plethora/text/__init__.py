"""Plethora as it is put to people, always from a view."""
