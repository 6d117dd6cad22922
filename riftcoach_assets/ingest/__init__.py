"""How games enter the lake: fetched from Riot or imported from files, archived, then tabulated."""
