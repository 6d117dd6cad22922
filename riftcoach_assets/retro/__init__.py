"""The weekly retros: a team's, from its repository, and the tracked players'."""
