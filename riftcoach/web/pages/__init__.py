"""The pages. Each works without its script, and a form is posted to the page that shows it."""

from riftcoach.web.pages import coach, files, games, home, player, retros, reviews, teams

ROUTERS = [
    home.router,
    player.router,
    games.router,
    coach.router,
    reviews.router,
    teams.router,
    retros.router,
    files.router,
]
