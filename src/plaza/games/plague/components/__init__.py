"""The components of Plague: the default edition, and what makes any edition sound."""
