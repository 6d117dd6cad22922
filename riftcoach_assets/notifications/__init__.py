"""Telling a webhook of published reviews and failures."""
