"""The rules of Plato 3000. They know nothing of words or bots."""
