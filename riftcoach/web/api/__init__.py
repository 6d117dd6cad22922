"""The JSON API."""

from riftcoach.web.api import coaching, installation, players, reviews, teams

ROUTERS = [players.router, reviews.router, coaching.router, teams.router, installation.router]
