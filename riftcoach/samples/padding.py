"""Filler that brings a game's replies to real size and shape, for benchmarks. Its numbers mean nothing."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random

from riftcoach.samples.state import Json

SPELL_SLOTS = 4


@cache
def _fields() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def pad(rng: Random, match: Json, timeline: Json) -> None:
    def filler(group: str, bits: int) -> Json:
        return {field: rng.getrandbits(bits) for field in _fields()[group]}

    participants = match["info"]["participants"]
    names = {participant["participantId"]: participant["championName"] for participant in participants}
    for participant in participants:
        # Zeros, because some of these mark a game as Arena.
        participant.update(dict.fromkeys(_fields()["participant"], 0))
        participant["challenges"].update(filler("challenges", 3))
    for frame in timeline["info"]["frames"]:
        for state in frame["participantFrames"].values():
            state.update(championStats=filler("championStats", 7), damageStats=filler("damageStats", 14))
        for event in frame["events"]:
            if event["type"] == "CHAMPION_KILL":
                attackers = [event["killerId"], *event.get("assistingParticipantIds", ())]
                event["victimDamageDealt"] = _blows(rng, attackers[:1], names)
                event["victimDamageReceived"] = _blows(rng, attackers, names)


def _blows(rng: Random, attackers: list[int], names: dict[int, str]) -> list[Json]:
    return [
        {
            "basic": slot == 0,
            "magicDamage": rng.getrandbits(8),
            "name": names[attacker],
            "participantId": attacker,
            "physicalDamage": rng.getrandbits(8),
            "spellName": f"{names[attacker].lower()}spell{slot}",
            "spellSlot": slot,
            "trueDamage": 0,
            "type": "OTHER",
        }
        for attacker in attackers
        for slot in range(SPELL_SLOTS)
    ]
