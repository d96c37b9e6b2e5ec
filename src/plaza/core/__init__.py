"""What every game is made of: Game, State, View, options, errors and random numbers."""
