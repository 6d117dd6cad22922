"""Reviews of everyone, in every way, checked against the raw JSON. `__main__` has the command."""
