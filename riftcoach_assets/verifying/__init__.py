"""Reading what prose claims about League games, and testing each claim against the facts."""
