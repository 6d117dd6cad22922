"""Claims: questions about a player's games that code answers, and words as whole sentences."""
