"""Finding a player and their games, at Riot or among those stored."""
