"""Reading a claim that a model asks for."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.claims.answer import Claim
from riftcoach_assets.claims.comparisons import Comparison, Differences, Habit, Ranking
from riftcoach_assets.claims.figures import Count, Deaths, Figure, Scoreline, Streak
from riftcoach_assets.claims.measures import MEASURES

AnyClaim = Figure | Count | Streak | Scoreline | Deaths | Comparison | Differences | Ranking | Habit
READER: TypeAdapter[Claim] = TypeAdapter(Annotated[AnyClaim, Field(discriminator="kind")])


def parse_claim(asked: object) -> Claim:
    try:
        return READER.validate_python(asked)
    except ValidationError as error:
        first = error.errors()[0]
        raise RiftCoachError(
            say("claim-unreadable", field=".".join(map(str, first["loc"])), reason=first["msg"])
        ) from None


def claims_guide() -> str:
    """The part of a prompt that says which claims there are."""
    guide = Path(__file__).with_name("guide.md").read_text(encoding="utf-8")
    return guide.replace("MEASURES", ", ".join(MEASURES))
