"""For a game played with the box: its score pad, and following it from one seat."""
