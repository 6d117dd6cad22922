"""A review from its request to its stored files, and the index of reviews."""
