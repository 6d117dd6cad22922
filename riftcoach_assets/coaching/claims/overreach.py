"""Claims that the data cannot support at all: causes, what Riot does not record, the meta and live play."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from riftcoach_assets.coaching.claims.ledger import Ledger
from riftcoach_assets.coaching.claims.reading import FLAGS, ParsedSentence, grammar


@dataclass(frozen=True)
class Overreach:
    kind: str
    patterns: list[re.Pattern[str]]
    unless: re.Pattern[str]
    even_in_advice: bool


@cache
def _rules() -> list[Overreach]:
    rules = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))["rule"]
    return [
        Overreach(
            rule["kind"],
            [re.compile(pattern, FLAGS) for pattern in rule["all"]],
            re.compile(rule["unless"], FLAGS),
            rule.get("always", False),
        )
        for rule in rules
    ]


def overreaching(reading: ParsedSentence, ledger: Ledger) -> Iterator[tuple[str, int, int]]:
    text = reading.text
    for rule in _rules():
        claim, *conditions = rule.patterns
        if rule.unless.search(text) or not all(condition.search(text) for condition in conditions):
            continue
        for found in claim.finditer(text):
            start, end = found.span()
            in_a_name = any(c.start <= start < c.end for c in reading.of("item", "champion", "setup", "rank"))
            excused = reading.is_advice(start) and not rule.even_in_advice
            if not (
                in_a_name or excused or (rule.kind == "rank" and _is_own_rank(found[0], reading, ledger))
            ):
                yield rule.kind, start, end
                break


def _is_own_rank(word: str, reading: ParsedSentence, ledger: Ledger) -> bool:
    """The tier that Riot reported, with nothing claimed about the players in it."""
    rank = ledger.text_of("rank.current")
    tier = word.split()[-1].lower()
    general = grammar("rank_in_general").search(reading.text)
    return rank is not None and not general and (tier in rank.of("en").lower() or tier in rank.of("zh"))
