"""The coach's words: evidence, the writers, and the rules for claims about League."""
