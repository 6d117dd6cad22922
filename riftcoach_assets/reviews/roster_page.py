"""The files that change as reviews are published: the coach's roster, and the pages that lead to a game."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from itertools import groupby
from urllib.parse import quote

from resources.artifacts import Artifacts
from resources.database import Database
from resources.home import Home
from resources.messages import Lang, say
from resources.web_address import web_address
from riftcoach_assets.players.store import Player
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reports.rendering import rendered
from riftcoach_assets.reviews.index import ReviewEntry, newest_of_each_player, owner_files, reviews_of_games
from riftcoach_assets.reviews.roster import roster_of
from riftcoach_assets.reviews.stored import HTML

INDEX = "index.html"
REVIEWS_SHOWN = 10


def game_page(match_id: str) -> str:
    return f"games/{match_id}.html"


def team_links(database: Database, entry: ReviewEntry, lang: Lang) -> list[tuple[str, str]]:
    """A report is written once, so it reaches the reviews that come after it through the game's page."""
    if entry.match_id is None:
        return []
    others = reversed(reviews_of_games(database, entry.owner, [entry.match_id]))
    newest = {other.player_id: other for other in others if other.player_id != entry.player_id}
    links = [(other.player_name, f"../{other.id}/{HTML}") for other in newest.values()]
    return [*links, (say("page-game_page").of(lang), f"../{game_page(entry.match_id)}")]


def signposts(artifacts: Artifacts, owner: str, player_key: str) -> Artifacts:
    """A page for each game that a player's reports mention, which leads to its review once there is one."""
    return owner_files(artifacts, owner).under(_signposts_folder(player_key))


def _signposts_folder(player_key: str) -> str:
    return f"players/{sha256(player_key.encode()).hexdigest()[:16]}"


def file_addresses(database: Database, player: Player, match_ids: Sequence[str]) -> Addresses:
    reviews, folder = _game_reviews(database, player, match_ids), _signposts_folder(player.key)
    return Addresses(
        lambda id: f"../{reviews[id]}/{HTML}" if id in reviews else f"../{folder}/{id}.html", is_a_file=True
    )


def write_signposts(home: Home, player: Player, match_ids: Sequence[str], lang: Lang) -> None:
    files = signposts(home.artifacts, player.owner, player.key)
    with home.database.exclusive(f"pages/{player.owner}"):
        reviews = _game_reviews(home.database, player, match_ids)
        for match_id in match_ids:
            url = web_address(home.settings, f"/players/{quote(player.name, safe='')}/games/{match_id}")
            about = {
                "player": player.name,
                "match_id": match_id,
                "review_id": reviews.get(match_id),
                "url": url,
            }
            files.write(f"{match_id}.html", rendered("signpost.html", lang, **about).encode())


def _game_reviews(database: Database, player: Player, match_ids: Sequence[str]) -> dict[str | None, str]:
    oldest_first = reversed(reviews_of_games(database, player.owner, match_ids))
    return {review.match_id: review.id for review in oldest_first if review.player_id == player.id}


def refresh_pages(
    home: Home, owner: str | None = None, lang: Lang | None = None, match_ids: Collection[str] = ()
) -> None:
    """The owner and the language are by default those of the settings."""
    database, owner, lang = home.database, owner or home.settings.owner, lang or home.settings.review_lang
    files = owner_files(home.artifacts, owner)
    # Of two reviews that end together, the one that writes last must have seen both.
    with database.exclusive(f"pages/{owner}"):
        players = _by_player(newest_of_each_player(database, owner, REVIEWS_SHOWN))
        roster = [entry for entry in roster_of(home, owner) if entry.relation or entry.id in players]
        page = rendered(INDEX, lang, title=say("roster_page-title"), players=players, roster=roster, up="")
        files.write(INDEX, page.encode())
        for match_id in match_ids:
            if team := _by_player(reviews_of_games(database, owner, [match_id])):
                page = rendered(INDEX, lang, title=match_id, players=team, roster=[], up="../")
                files.write(game_page(match_id), page.encode())
            else:
                files.delete(game_page(match_id))


def _by_player(reviews: list[ReviewEntry]) -> dict[int, list[ReviewEntry]]:
    ordered = sorted(reviews, key=lambda review: (review.player_name.casefold(), review.player_id))
    return {id: list(theirs) for id, theirs in groupby(ordered, lambda review: review.player_id)}
