"""Reports that are of no one player: their folders, and their way through the gate."""
