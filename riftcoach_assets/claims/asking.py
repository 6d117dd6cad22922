"""Reading a claim or a query that comes from a person or a model."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.claims.answer import Claim
from riftcoach_assets.claims.comparisons import Comparison, Differences, Habit
from riftcoach_assets.claims.deaths import Deaths
from riftcoach_assets.claims.figures import Count, Figure, Scoreline, Streak
from riftcoach_assets.claims.measures import MEASURES
from riftcoach_assets.claims.query import Query
from riftcoach_assets.claims.rankings import Ranking
from riftcoach_assets.claims.teammates import Teammates

AnyClaim = (
    Figure | Count | Streak | Scoreline | Deaths | Comparison | Differences | Ranking | Habit | Teammates
)
READER: TypeAdapter[Claim] = TypeAdapter(Annotated[AnyClaim, Field(discriminator="kind")])


def parse_claim(asked: object) -> Claim:
    return _validated(READER.validate_python, asked)


def parse_query(asked: object) -> Query:
    return _validated(Query.model_validate, asked)


def _validated[T](validate: Callable[[object], T], asked: object) -> T:
    try:
        return validate(asked)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "kind"
        raise RiftCoachError(say("claim-unreadable", field=field, reason=first["msg"])) from None


def claims_guide() -> str:
    """The part of a prompt that says which claims there are."""
    guide = Path(__file__).with_name("guide.md").read_text(encoding="utf-8")
    return guide.replace("MEASURES", ", ".join(MEASURES))
