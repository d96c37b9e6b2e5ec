"""Plato 3000: a rummy of Jobs and Theories, for two or three players, or four in two teams."""
