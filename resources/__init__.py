"""The outside world: settings, Riot, Data Dragon, GLM, Postgres and the lake."""
