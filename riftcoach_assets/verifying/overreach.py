"""Claims that the data cannot support at all: causes, what Riot does not record, the meta and live play."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from riftcoach_assets.verifying.ledger import Ledger
from riftcoach_assets.verifying.parsing import FLAGS, ParsedSentence, grammar


@cache
def _rules() -> Any:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))["rule"]


def unsupported_claims(sentence: ParsedSentence, ledger: Ledger) -> Iterator[tuple[str, int, int]]:
    """Yields the kind, start and end of the first claim that breaks each rule of `overreach.toml`."""
    text = sentence.text
    for rule in _rules():
        claim, *conditions = rule["all"]
        if re.search(rule["unless"], text, FLAGS) or not all(re.search(c, text, FLAGS) for c in conditions):
            continue
        for found in re.finditer(claim, text, FLAGS):
            start, end = found.span()
            in_a_name = any(
                c.start <= start < c.end for c in sentence.of("item", "champion", "setup", "rank")
            )
            excused = sentence.is_advice(start) and not rule.get("always")
            is_own_rank = rule["kind"] == "rank" and _is_own_rank(found[0], sentence, ledger)
            if not (in_a_name or excused or is_own_rank):
                yield rule["kind"], start, end
                break


def _is_own_rank(word: str, sentence: ParsedSentence, ledger: Ledger) -> bool:
    """A sentence may name the tier that Riot reported, if it claims nothing about that tier's players."""
    rank = ledger.text_of("rank.current")
    tier = word.split()[-1].lower()
    general = grammar("rank_in_general").search(sentence.text)
    return rank is not None and not general and (tier in rank.of("en").lower() or tier in rank.of("zh"))
