"""The metric registry and the Polars expressions behind `player_games`."""
