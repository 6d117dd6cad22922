"""When things run: on a new game, a lost run or a changed note."""
