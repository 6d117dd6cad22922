"""The stored matches: Riot's replies, the tables built from them, import and SQL."""
