"""Riot's JSON to typed tables. Every quirk of Riot's data ends here."""
