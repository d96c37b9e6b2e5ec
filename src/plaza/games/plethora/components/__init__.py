"""The components of Plethora: the default edition, and what makes any edition sound."""
