"""What the coach remembers of a player: preferences, plans and conversations."""
