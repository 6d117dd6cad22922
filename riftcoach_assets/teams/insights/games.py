"""The shared games, one to a row, and a single game's story and scoreboard."""

from collections.abc import Iterator

from resources.clock import zone_label
from resources.messages import Message, say
from riftcoach_assets.analysis.labels import game_name, label_of
from riftcoach_assets.blocks.kinds import Block, Named
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.gate.units import clock
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.insights.scoreboard import teams
from riftcoach_assets.insights.story import replay_blocks
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.teams.facts import TeamFacts
from riftcoach_assets.teams.insights.subject import TeamSubject, score


def _list(subject: TeamSubject) -> Iterator[Block]:
    facts = subject.facts
    rows: list[Row] = [
        [
            None if facts.single_game else Named(game_name(game.number).capitalized, game.match_id),
            say("table-won" if game.win else "table-lost"),
            score(game.kills),
            None if game.gold_lead_at_15 is None else f"{game.gold_lead_at_15:+}",
            clock(1000 * game.duration_s),
            Message.listing([seat.champion for seat in game.seats]),
            queue_name(game.queue_id),
            f"{game.started_at.astimezone():%Y-%m-%d %H:%M}",
            game.match_id,
        ]
        for game in facts.games
    ]
    header = [
        *headings("game", "result", "kills", "team_gold"),
        label_of("duration"),
        *headings("members_on", "queue"),
    ]
    header += [say("table-date", zone=zone_label(facts.games[0].started_at)), Message.verbatim("ID")]
    tones, anchors = (
        ["good" if g.win else "bad" for g in facts.games],
        [f"game.{g.number}" for g in facts.games],
    )
    return table_of(header, rows, tones=tones, anchors=anchors)


def _labels(facts: TeamFacts) -> dict[int, Message]:
    return {
        s.participant_id: say("team-on", champion=s.champion, name=s.member) for s in facts.games[0].seats
    }


def _story(subject: TeamSubject) -> Iterator[Block]:
    facts = subject.facts
    for story in facts.stories.values():
        yield from replay_blocks(story, facts.plays, facts.line_up, _labels(facts), "rift")


GAMES, THIS_GAME = (Insight[TeamSubject](name, blocks=_list) for name in ("games", "this_game"))
STORY = Insight[TeamSubject]("story", blocks=_story)
SCOREBOARD = Insight[TeamSubject](
    "scoreboard", blocks=lambda s: teams(s.facts.line_up, _labels(s.facts), "rift")
)
