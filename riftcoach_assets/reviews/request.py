"""What a review is asked for. The CLI, the launchpad and the sensor all fill in this one type."""

from typing import Any, get_args

import dagster as dg
from pydantic import ConfigDict, Field

from knowledge.glossary import Focus
from resources.errors import RiftCoachError
from resources.messages import LANGS, say
from resources.riot import parse_match_id
from resources.settings import base_language
from riftcoach_assets.claims.asking import parse_query
from riftcoach_assets.claims.query import Query
from riftcoach_assets.fetching.selection import MOST_GAMES, RECENT_GAMES
from riftcoach_assets.matches.queues import parse_queue

NARROWING_OPTIONS = ("champion", "role", "since", "until")


class ReviewRequest(dg.Config):
    model_config = ConfigDict(extra="forbid")

    count: int = Field(default=RECENT_GAMES, description=f"How many of the newest games, up to {MOST_GAMES}.")
    queue: str | None = Field(default=None, description="A queue's number or name, such as solo or aram.")
    champion: str | None = Field(default=None, description="Only stored games on this champion.")
    role: str | None = Field(default=None, description="Only stored games in this role, such as jungle.")
    since: str | None = Field(
        default=None, description="The first day, in local time: 2026-03-04, or 2026-03."
    )
    until: str | None = Field(default=None, description="The last day.")
    match: str | None = Field(default=None, description="A match id, for a review of that one game.")
    focus: str | None = Field(default=None, description=f"One of {', '.join(get_args(Focus))}.")
    lang: str | None = Field(default=None, description=f"One of {', '.join(LANGS)}.")
    offline: bool = Field(default=False, description="Use stored games only.")
    fallback: bool = Field(default=True, description="Publish the template if the model's draft fails.")
    parent: str | None = Field(
        default=None,
        description="The review that a partial run goes on from. Default: the newest of recent form.",
    )

    @property
    def options(self) -> dict[str, Any]:
        """The options that differ from their defaults."""
        fields = ReviewRequest.model_fields
        return {
            name: value for name, field in fields.items() if (value := getattr(self, name)) != field.default
        }

    @property
    def narrowing(self) -> Query:
        """The options that choose among the stored games."""
        return parse_query({name: getattr(self, name) for name in NARROWING_OPTIONS})

    @property
    def run_config(self) -> dict[str, Any]:
        return {"resources": {"review": {"config": self.options}}}

    def checked(self) -> ReviewRequest:
        """Refuses bad values, and returns the request with the others in their usual spelling.

        This is no pydantic validator, since Dagster would take that error for a crash and retry the run.
        """
        usual = self.options
        if not 1 <= self.count <= MOST_GAMES:
            raise RiftCoachError(say("review-bad_count", count=self.count, most=MOST_GAMES))
        for name, allowed in (("focus", get_args(Focus)), ("lang", LANGS)):
            if name in usual:
                usual[name] = base_language(usual[name].strip())
                if usual[name] not in allowed:
                    raise RiftCoachError(say("review-bad_choice", name=name, allowed=", ".join(allowed)))
        if self.queue is not None:
            parse_queue(self.queue)
        narrowing = self.narrowing.given
        if self.match is not None:
            usual["match"] = parse_match_id(self.match)
            if unused := usual.keys() & {"count", "queue", *narrowing}:
                raise RiftCoachError(say("review-not_for_one_game", option=min(unused)))
        return ReviewRequest(**usual)
