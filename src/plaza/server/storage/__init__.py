"""The data folder: the tables' store, and what `plaza admin` does to it."""
