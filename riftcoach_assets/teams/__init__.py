"""Named teams, and the review of their shared games."""
