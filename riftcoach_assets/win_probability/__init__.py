"""Win probability: the state of a game, the model that reads it, and how the model is fitted."""
