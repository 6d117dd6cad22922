"""Games' stories as facts: turning points, fights, deaths and the moments to watch again."""

from collections import Counter

from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.insights.death_review import review_deaths
from riftcoach_assets.insights.sheet import Sheet
from riftcoach_assets.insights.story_types import Fight, GameStory, TurningPoint
from riftcoach_assets.metrics.timeline import BUCKET_MS, MINUTE_MS


def write_stories(sheet: Sheet, analysis: Analysis) -> None:
    numbers = {game.match_id: game.number for game in analysis.summary.listed}
    for match_id, story in analysis.stories.items():
        _write_story(sheet, story, f"game.{numbers[match_id]}", with_fights=analysis.single_game)
    for place, moment in enumerate(analysis.moments, start=1):
        within = {"game": f"game.{numbers[moment.match_id]}", "moment": f"rewatch{place}"}
        sheet.fact("moment", moment.timestamp_ms // 1000, 1, [moment.match_id], **within)
    if analysis.stories:
        _write_deaths(sheet, analysis)


def _write_deaths(sheet: Sheet, analysis: Analysis) -> None:
    review, match_ids = review_deaths(analysis.stories.values()), list(analysis.stories)

    def write(count: int, **within: str) -> None:
        sheet.fact("deaths", count, len(match_ids), match_ids, "player", "count", **within)
        share = count / review.total if review.total else None
        sheet.fact("deaths", share, len(match_ids), match_ids, "player", "share", **within)

    write(review.total, timeline="reviewed")
    for kind, count in review.counts.items():
        write(count, death=kind)
    for place, (zone, count) in enumerate(review.places, start=1):
        write(count, zone=sheet.name("zone", place, zone))
    killers = Counter(
        d.killer_champion_id for story in analysis.stories.values() for d in story.deaths if d.killer
    )
    for champion, count in killers.items():
        write(count, killer=f"champion.{champion}")
    for bucket, count in enumerate(analysis.summary.death_buckets or (), start=1):
        write(count, stretch=f"minutes{bucket * BUCKET_MS // MINUTE_MS}")


def _write_story(sheet: Sheet, story: GameStory, game: str, *, with_fights: bool) -> None:
    def write(
        metric: str, value: float | None, moment: str, whose: str = "player", of: str = "value"
    ) -> None:
        sheet.fact(metric, value, 1, [story.match_id], whose, of, game=game, moment=moment)

    passages: dict[str, TurningPoint | Fight] = {
        f"turn{place}": point for place, point in enumerate(story.turning_points, start=1)
    }
    if with_fights:
        passages |= {f"clash{place}": fight for place, fight in enumerate(story.fights, start=1)}
    for name, passage in passages.items():
        write("moment", passage.start_ms // 1000, name)
        write("fight_kills", passage.kills_for, name)
        write("fight_kills", passage.kills_against, name, whose="enemy")
        if passage.before is not None and passage.after is not None:
            write("win_chance", passage.before, name, of="before")
            write("win_chance", passage.after, name, of="after")
            write("swing", passage.after - passage.before, name)
    for death in story.deaths:
        name = f"death{death.number}"
        write("death", death.timestamp_ms // 1000, name)
        write("swing", None if death.cost is None else -death.cost, name)
        write("unspent_gold", death.estimated_unspent_gold, name)
        write("shutdown_gold", death.shutdown_gold or None, name)
