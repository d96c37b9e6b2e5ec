"""Lessons, hints, replays and reviews. None of them changes a table, and the page keeps the reader's place."""
