"""Riot's API: ids and routes, the client, and the rate limiter that every process shares."""

from resources.riot.client import RiotClient
from resources.riot.errors import (
    ForeignPuuid,
    KeyMissing,
    KeyRejected,
    MainlandChina,
    NotFound,
    Outage,
    PlatformUnknown,
    RequestFailed,
    RiotError,
    TimelinesRefused,
    UnknownPlayer,
    Withheld,
)
from resources.riot.ids import RiotId, clean_id, parse_match_id
from resources.riot.routing import is_mainland, parse_platform, platform_of

__all__ = [
    "ForeignPuuid",
    "KeyMissing",
    "KeyRejected",
    "MainlandChina",
    "NotFound",
    "Outage",
    "PlatformUnknown",
    "RequestFailed",
    "RiotClient",
    "RiotError",
    "RiotId",
    "TimelinesRefused",
    "UnknownPlayer",
    "Withheld",
    "clean_id",
    "is_mainland",
    "parse_match_id",
    "parse_platform",
    "platform_of",
]
