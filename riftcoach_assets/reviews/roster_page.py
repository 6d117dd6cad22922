"""The pages that change as reviews are published: the coach's roster, and one for each reviewed game."""

from collections.abc import Iterable
from itertools import groupby

from resources.database import Database
from resources.home import Home
from resources.messages import Lang, Message, say
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.progress import GoalProgress
from riftcoach_assets.blocks.kinds import Table
from riftcoach_assets.blocks.tables import MISSING
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.memory.plans import progress_by_player
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.players.store import Player, players_of
from riftcoach_assets.reports.headline import Headline
from riftcoach_assets.reports.rendering import templates
from riftcoach_assets.reviews.index import ReviewEntry, newest_of_each_player, owner_files, reviews_of_game
from riftcoach_assets.reviews.stored import HTML

INDEX = "index.html"
REVIEWS_SHOWN = 10


def game_page(match_id: str) -> str:
    return f"games/{match_id}.html"


def team_links(database: Database, entry: ReviewEntry, lang: Lang) -> list[tuple[str, str]]:
    """A report is written once, so it reaches the reviews that come after it through the game's page."""
    if entry.match_id is None:
        return []
    others = reversed(reviews_of_game(database, entry.owner, entry.match_id))
    newest = {other.player_id: other for other in others if other.player_id != entry.player_id}
    links = [(other.player_name, f"../{other.id}/{HTML}") for other in newest.values()]
    return [*links, (say("page-game_page").of(lang), f"../{game_page(entry.match_id)}")]


def refresh_pages(
    home: Home, owner: str | None = None, lang: Lang | None = None, match_ids: Iterable[str] = ()
) -> None:
    """The owner and the language are by default those of the settings."""
    database, owner, lang = home.database, owner or home.settings.owner, lang or home.settings.review_lang
    files = owner_files(home.artifacts, owner)
    # Of two reviews that end together, the one that writes last must have seen both.
    with database.exclusive(f"pages/{owner}"):
        players = _by_player(newest_of_each_player(database, owner, REVIEWS_SHOWN))
        tracked = [player for player in players_of(database, owner) if player.relation]
        roster = _roster(players, tracked, progress_by_player(database, tracked))
        files.write(INDEX, _render(say("roster_page-title"), players, roster, lang, ""))
        for match_id in match_ids:
            if team := _by_player(reviews_of_game(database, owner, match_id)):
                files.write(game_page(match_id), _render(match_id, team, None, lang, "../"))
            else:
                files.delete(game_page(match_id))


def _by_player(reviews: list[ReviewEntry]) -> list[list[ReviewEntry]]:
    ordered = sorted(reviews, key=lambda review: (review.player_name.casefold(), review.player_id))
    return [list(theirs) for _, theirs in groupby(ordered, lambda review: review.player_id)]


def _render(
    title: Message | str, players: list[list[ReviewEntry]], roster: Table | None, lang: Lang, up: str
) -> bytes:
    template = templates().get_template(INDEX)
    return template.render(title=title, players=players, roster=roster, lang=lang, up=up, say=say).encode()


def _roster(
    players: list[list[ReviewEntry]], tracked: list[Player], progress: dict[int, list[GoalProgress]]
) -> Table:
    reviewed = {reviews[0].player_id: reviews for reviews in players}
    names = {id: reviews[0].player_name for id, reviews in reviewed.items()} | {p.id: p.name for p in tracked}
    rows = []
    for id, name in names.items():
        headlines = (review.headline for review in reviewed.get(id, []) if review.match_id is None)
        form = next((headline for headline in headlines if headline and not headline.is_narrowed), None)
        goals = [goal.description for goal in progress.get(id, [])]
        cells = [
            name,
            *(_form_cells(form) if form else [None] * 3),
            Message.listing(goals) if goals else None,
        ]
        rows.append([cell or MISSING for cell in cells])
    header = [say(f"roster_page-{name}") for name in ("player", "role", "form", "weakness", "progress")]
    return Table(header, rows, anchors=[f"player-{id}" for id in names])


def _form_cells(form: Headline) -> list[Message | None]:
    metric = METRICS.get(form.to_work_on or "")
    weakness = metric.label.capitalized if metric else None
    return [
        role_name(form.role) if form.role in ROLES else None,
        say("roster_page-record", wins=form.wins, losses=form.games - form.wins),
        weakness,
    ]
