"""What a player bought, and in which order they ranked up their abilities."""
