"""Where and how each champion died, and what it cost."""
