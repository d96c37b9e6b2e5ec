"""The rules of Plethora. They know nothing of words or bots."""
