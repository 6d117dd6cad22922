"""What a player's games say: the summary, the findings and the facts that writers may cite."""
