"""The reviewed games, one to a row."""

from collections.abc import Iterator

from resources.clock import zone_label
from resources.messages import Message, say
from riftcoach_assets.analysis.labels import game_name, label_of
from riftcoach_assets.blocks.kinds import Named, Table
from riftcoach_assets.blocks.tables import Row, headings, result_name, result_tone, scoreline, table_of
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.claims.figures import Figure, Scoreline
from riftcoach_assets.claims.query import Query
from riftcoach_assets.claims.teammates import Teammates
from riftcoach_assets.gate.units import clock
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import HABITS, METRICS

GAME_METRICS = ("cs_per_min", "gold_diff_at_15", "kill_participation", "vision_per_min")
GAME_METRICS_OFF_THE_RIFT = ("damage_per_min", "kill_participation")
GAMES_OFFERED = 20


def spare_claims(subject: Subject) -> list[Answer]:
    analysis = subject.analysis
    if analysis.single_game:
        names = analysis.summary.meaningful_metrics
        beside_the_team = (Teammates(measure=name) for name in ("kda", "damage_share"))
        return subject.answers(
            *(Figure(measure=name) for name in names if name not in HABITS), *beside_the_team
        )
    newest = analysis.summary.counted[:GAMES_OFFERED]
    return subject.answers(*(Scoreline(games=Query(game=game.number)) for game in newest))


def blocks(subject: Subject) -> Iterator[Table]:
    summary = subject.analysis.summary
    metrics = GAME_METRICS if summary.on_the_rift else GAME_METRICS_OFF_THE_RIFT
    header = headings("game", "champion", "result", "scoreline", "opponent")
    header += [
        *map(label_of, metrics),
        label_of("duration"),
        say("table-date", zone=zone_label(summary.listed[0].started_at)),
        Message.verbatim("ID"),
    ]
    rows: list[Row] = [
        [
            None
            if subject.analysis.single_game
            else Named(game_name(game.number).capitalized, game.match_id),
            Named(game.champion, champion_id=game.champion_id),
            result_name(game),
            scoreline(game),
            game.opponent,
            *(
                None if (value := game.metrics[name]) is None else METRICS[name].shown(value)
                for name in metrics
            ),
            clock(game.duration_s * 1000),
            f"{game.started_at.astimezone():%Y-%m-%d %H:%M}",
            game.match_id,
        ]
        for game in summary.listed
    ]
    anchors = [f"game.{game.number}" for game in summary.listed]
    return table_of(header, rows, anchors=anchors, tones=[result_tone(game) for game in summary.listed])


GAMES = Insight("games", spare_claims=spare_claims, blocks=blocks)
THIS_GAME = Insight("this_game", spare_claims=spare_claims, blocks=blocks)
