"""Fits the bots' numbers by self-play. Run one as `python -m training.plague_network --help`."""
