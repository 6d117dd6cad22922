"""When things run: by the clock."""
