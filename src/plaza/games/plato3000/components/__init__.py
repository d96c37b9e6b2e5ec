"""The components of Plato 3000: the default edition, and what makes any edition sound."""
