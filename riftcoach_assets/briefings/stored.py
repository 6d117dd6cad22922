"""A briefing is a team's review or a scouting report. Its folder is its only record, and is written once."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Literal
from uuid import uuid4

from pydantic import BaseModel, ValidationError

from resources.artifacts import Artifacts
from resources.errors import NotKnown, RiftCoachError
from resources.frozen import Frozen, from_files
from resources.messages import Lang, say
from riftcoach_assets.gate.outcome import Status
from riftcoach_assets.reviews.index import REVIEW_ID, id_for
from riftcoach_assets.reviews.stored import read_sealed

Kind = Literal["team", "scouting"]
LISTING = "listing.json"


class Listing(Frozen):
    """What a list shows of a published briefing."""

    id: str
    kind: Kind
    created_at: datetime
    status: Status
    writer: str
    lang: Lang
    players: list[str]
    team: str | None = None
    match_id: str | None = None
    games: int
    wins: int | None = None


def new_id() -> str:
    return id_for(datetime.now(UTC), uuid4().hex)


@dataclass(frozen=True)
class StoredBriefing:
    id: str
    files: Artifacts

    @cached_property
    def listing(self) -> Listing | None:
        """None until it is published, and if it is damaged."""
        with suppress(RiftCoachError, ValidationError):
            return Listing.model_validate_json(read_sealed(self.files, self.id, LISTING) or b"")
        return None

    def output[Output: BaseModel](self, name: str, shape: type[Output]) -> Output:
        if (found := from_files(name, shape, lambda file: read_sealed(self.files, self.id, file))) is None:
            raise NotKnown(say("reviews-unknown_review", review_id=self.id))
        return found


def briefing_named(artifacts: Artifacts, owner: str, kind: Kind, id: str) -> StoredBriefing:
    if not REVIEW_ID.fullmatch(id):
        raise NotKnown(say("reviews-unknown_review", review_id=id))
    return StoredBriefing(id, artifacts.under("briefings", owner, kind, id))


def briefings_of(artifacts: Artifacts, owner: str, kind: Kind) -> list[StoredBriefing]:
    """The newest comes first. Those that were never finished are included."""
    ids = filter(REVIEW_ID.fullmatch, artifacts.under("briefings", owner, kind).folders())
    return [briefing_named(artifacts, owner, kind, id) for id in sorted(ids, reverse=True)]
