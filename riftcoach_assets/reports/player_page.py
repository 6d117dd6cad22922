"""The page of one player's review."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.story_types import GameStory
from riftcoach_assets.blocks.kinds import Links, Section
from riftcoach_assets.blocks.tables import result_tone
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.insights.order import insights_of
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.reports.page import GameChip, Heading, Page, subtitle_of


@dataclass(frozen=True)
class PlayerPage(Page[Subject]):
    team_links: Sequence[tuple[str, str]] = ()

    @property
    def analysis(self) -> Analysis:
        return self.subject.analysis

    @cached_property
    def heading(self) -> Heading:
        analysis = self.analysis
        subtitle = subtitle_of(
            say("page-game_title" if analysis.single_game else "page-recent_title"),
            queue_name(analysis.summary.queue_id),
            analysis.narrowed_to,
            analysis.rank,
            games=[(game.started_at, game.patch) for game in analysis.summary.listed],
        )
        return Heading(analysis.player_name, subtitle, analysis.generated, analysis.single_game)

    @property
    def insights(self) -> Sequence[Insight]:
        return insights_of(self.analysis)

    @property
    def notices(self) -> Sequence[Message]:
        return self.analysis.notices

    @cached_property
    def games(self) -> Sequence[GameChip]:
        return [
            GameChip(g.number, g.match_id, g.champion, result_tone(g)) for g in self.analysis.summary.listed
        ]

    @property
    def stories(self) -> Mapping[str, GameStory]:
        return self.analysis.stories

    @property
    def last_sections(self) -> Sequence[Section]:
        links = [Links(self.team_links)] if self.team_links else []
        return [Section("team", say("page-team"), links, html_only=True)]
