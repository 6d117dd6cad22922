"""The JSON API."""

from riftcoach.web.api import coaching, installation, players, reviews

ROUTERS = [players.router, reviews.router, coaching.router, installation.router]
