"""The rules of Plague. They know nothing of words or bots."""
