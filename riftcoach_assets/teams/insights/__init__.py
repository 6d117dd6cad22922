"""One module for each part of a team review."""
