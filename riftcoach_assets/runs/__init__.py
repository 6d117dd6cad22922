"""What every Dagster run shares: its home, its heartbeat and where its outputs go."""
