"""A model turns undecided sentences into claims, and code decides them. The model gives no verdict."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from knowledge.champions import is_champion, official_name
from resources.errors import RiftCoachError
from resources.glm import Glm
from resources.glm_replies import GlmError
from resources.messages import Message, say
from resources.settings import Settings
from riftcoach_assets.claims.answer import Claim
from riftcoach_assets.claims.asking import claims_guide, parse_claim
from riftcoach_assets.claims.query import Query
from riftcoach_assets.gate.figures import Figure, figures_in
from riftcoach_assets.gate.replies import UnreadableReply, find_object
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.players.anonymising import anonymised
from riftcoach_assets.players.store import Player
from riftcoach_assets.verifying.parsing import clauses_of
from riftcoach_assets.verifying.passages import MAX_SENTENCE_CHARACTERS, Passage
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Ruling
from riftcoach_assets.verifying.review import Review
from riftcoach_assets.verifying.topics import labels, topics_in
from riftcoach_assets.verifying.words import Word, values

SENTENCES_PER_CALL, MOST_CALLS, MOST_CLAIMS = 15, 8, 12
RIOT_ID = re.compile(r"[^\s#]{2,16}[#＃][^\W_]{3,5}")
# No claim can ask about words of these kinds.
BEYOND_CLAIMS = ("item", "setup", "feat", "score")


@dataclass(frozen=True)
class Asked:
    claim: Claim
    expected: str

    @property
    def queries(self) -> list[Query]:
        return [part for _, part in self.claim if isinstance(part, Query)]

    @property
    def champions(self) -> set[str]:
        named = [
            self.expected,
            *(name for query in self.queries for name in (query.champion, query.opponent)),
        ]
        return {official_name(name) for name in named if name and is_champion(name)}

    @property
    def figures(self) -> list[Figure]:
        return figures_in(spell(self.expected).text)


def ask_model(
    undecided: Sequence[Passage], review: Review, settings: Settings
) -> tuple[dict[Passage, Ruling], Message | None]:
    """The rulings, and why the model could not be asked. Sentences past the last call stay undecided."""
    texts = list(dict.fromkeys(p.text for p in undecided if len(p.text) <= MAX_SENTENCE_CHARACTERS))
    rulings: dict[str, Ruling] = {}
    notice = None
    try:
        for start in range(0, len(texts), SENTENCES_PER_CALL)[:MOST_CALLS]:
            batch = texts[start : start + SENTENCES_PER_CALL]
            for entry in _translations(batch, review, settings):
                if isinstance(entry, dict) and entry.get("id") in range(1, len(batch) + 1):
                    text = batch[int(entry["id"]) - 1]
                    rulings[text] = _ruling(text, entry, review)
    except (GlmError, UnreadableReply) as error:
        notice = say("verifier-no_model", reason=error.message)
    return {passage: rulings[passage.text] for passage in undecided if passage.text in rulings}, notice


def _translations(texts: list[str], review: Review, settings: Settings) -> list[object]:
    prompt = Path(__file__).with_name("prompt.md").read_text(encoding="utf-8") + claims_guide()
    sentences = [
        {"id": id, "sentence": _without_names(text, review)} for id, text in enumerate(texts, start=1)
    ]
    data = json.dumps({"games": len(review.rows), "sentences": sentences}, ensure_ascii=False)
    fenced = "<data>\n{}\n</data>".format(data.replace("<", "\\u003c"))
    messages = [{"role": "system", "content": prompt}, {"role": "user", "content": fenced}]
    found = find_object(Glm(settings).chat(messages, json=True).text, ["sentences"])["sentences"]
    if not isinstance(found, list):
        raise UnreadableReply(say("gate-not_json"))
    return found


def _without_names(text: str, review: Review) -> str:
    """The text may name anyone in the games, and `spell` may have changed the name."""
    name, puuids = review.analysis.player_name, review.games.rows["puuid"].unique().to_list()
    everyone = {*review.games.everyone["riot_id"], *review.games.everyone["summoner_name"]}
    others = [
        other
        for other in everyone
        if other and spell(other.partition("#")[0]).text.casefold() in text.casefold()
    ]
    for known in (name, *others):
        key = f"/{spell(known).text}"
        text = anonymised(text, Player(id=0, owner="", key=key, name=known, platform=None, puuids=puuids))
    return RIOT_ID.sub("a player", text)


def _ruling(text: str, entry: dict[str, Any], review: Review) -> Ruling:
    clauses = clauses_of(text, review.names)
    words, given = [word for clause in clauses for word in clause.words], entry.get("claims")
    if not isinstance(given, list) or not 0 < len(given) <= MOST_CLAIMS:
        return UNDECIDED
    # A target is never false, whatever claim is made of it.
    is_a_target = "target" in values(word for word in words if word.kind == "advice")
    agreeing = []
    for part in given:
        try:
            asked = Asked(parse_claim(part["claim"]), str(part["expected"]))
            answers = asked.claim.answers(review.games) if _is_in_sentence(asked, words) else []
        except RiftCoachError, KeyError, TypeError:
            continue
        agrees = answers[0].agrees_with(asked.expected) if len(answers) == 1 else None
        if agrees is False and not is_a_target:
            return Ruling(False, answers[0].sentence)
        agreeing += [asked] if agrees else []
    is_whole = entry.get("complete") is True and len(agreeing) == len(given)
    return HOLDS if is_whole and _covers(agreeing, words) else UNDECIDED


def _is_in_sentence(asked: Asked, words: list[Word]) -> bool:
    """A claim about other games or other figures than the sentence's can neither confirm nor refute it."""
    numbers = {number for word in words for number in _numbers(word)}
    return (
        asked.champions <= values(word for word in words if word.kind == "champion")
        and all(figure.size in numbers for figure in asked.figures)
        and all({query.game, query.last} <= {None, 1, *numbers} for query in asked.queries)
    )


def _numbers(word: Word) -> Sequence[float]:
    if word.figure:
        return [word.figure.size]
    return word.numbers if word.kind in ("game", "last", "span", "scoreline", "record") else []


def _covers(claims: list[Asked], words: list[Word]) -> bool:
    """Whether every figure, champion and metric of the sentence is in some claim."""
    expected = [figure for asked in claims for figure in asked.figures]
    chosen = {number for asked in claims for query in asked.queries for number in (query.game, query.last)}
    bounds = {getattr(asked.claim, name, None) for asked in claims for name in ("at_least", "at_most")}
    for word, after in zip(words, [*words[1:], None], strict=True):
        figure = word.figure
        if figure and any(
            (f.size, f.unit, f.hedge) == (figure.size, figure.unit, figure.hedge)
            and f.sign * figure.sign >= 0
            for f in expected
        ):
            continue
        if figure and figure.hedge in ("over", "under"):
            allowed = {bound + step for bound in bounds if bound is not None for step in (-1, 0, 1)}
        elif word.kind in ("game", "last", "span") or (after and after.value == "games"):
            allowed = {number for number in chosen if number}
        else:
            allowed = set() if figure else {f.size for f in expected}
        if word.kind in BEYOND_CLAIMS or not allowed.issuperset(_numbers(word)):
            return False
    measures = [getattr(asked.claim, "measure", None) for asked in claims]
    topics = {labels()[measure].topic for measure in measures if measure}
    topics |= {"deaths"} if any(getattr(asked.claim, "kind", "") == "deaths" for asked in claims) else set()
    champions = {champion for asked in claims for champion in asked.champions}
    return (
        values(topics_in(words)) <= topics and values(w for w in words if w.kind == "champion") <= champions
    )
