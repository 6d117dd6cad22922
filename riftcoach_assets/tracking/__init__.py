"""Tracked players: who they are, when they have a new game, and which reviews are pending."""
