"""Figures counted from Riot's JSON by the simplest means, sharing no code with the product."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf

from benchmarks.sweep.cases import Case, Json, raw_game

WARDS = ("YELLOW_TRINKET", "SIGHT_WARD", "CONTROL_WARD", "BLUE_TRINKET")


@dataclass(frozen=True)
class PlainGame:
    match_id: str
    info: Json
    me: Json
    frames: list[Json]

    @property
    def seconds(self) -> int:
        return self.info["gameDuration"] // (1 if "gameEndTimestamp" in self.info else 1000)

    @property
    def counts(self) -> bool:
        players, teams = self.info["participants"], self.info["teams"]
        void = any(p.get("gameEndedInEarlySurrender") or p.get("gameEndedInIGNBSurrender") for p in players)
        has_winner = any(p["win"] for p in players) and (not teams or any(team["win"] for team in teams))
        return self.seconds >= 300 and has_winner and not void

    @property
    def cs(self) -> int:
        return self.me["totalMinionsKilled"] + self.me["neutralMinionsKilled"]

    def cs_at(self, minute: int) -> int | None:
        """None unless a frame falls on that minute."""
        on_time = (frame for frame in self.frames if abs(frame["timestamp"] - minute * 60_000) <= 5_000)
        states = (state for frame in on_time for state in (frame["participantFrames"] or {}).values())
        mine = (state for state in states if state["participantId"] == self.me["participantId"])
        return next((state["minionsKilled"] + state["jungleMinionsKilled"] for state in mine), None)

    def states_at(self, minute: int) -> tuple[Json, Json] | None:
        """The player's and their lane opponent's. None unless a frame falls on that minute."""
        role = self.me.get("teamPosition")
        rivals = [p for p in self.info["participants"] if p.get("teamPosition") == role and p is not self.me]
        on_time = [frame for frame in self.frames if abs(frame["timestamp"] - minute * 60_000) <= 5_000]
        states = {
            s["participantId"]: s
            for frame in on_time[:1]
            for s in (frame["participantFrames"] or {}).values()
        }
        if len(rivals) != 1 or not states:
            return None
        return states[self.me["participantId"]], states[rivals[0]["participantId"]]

    @cached_property
    def _events(self) -> dict[str, list[Json]]:
        by_type = defaultdict(list)
        for event in (event for frame in self.frames for event in frame["events"]):
            by_type[event["type"]].append(event)
        return by_type

    def events(self, kind: str, start_ms: int = 0, end_ms: float = inf) -> list[Json]:
        return [event for event in self._events[kind] if start_ms <= event["timestamp"] <= end_ms]

    def deaths(self, start_ms: int, end_ms: int) -> list[Json]:
        kills = self.events("CHAMPION_KILL", start_ms, end_ms)
        return [kill for kill in kills if kill["victimId"] == self.me["participantId"]]

    def wards(self, start_ms: int, end_ms: int) -> list[Json]:
        placed = self.events("WARD_PLACED", start_ms, end_ms)
        return [w for w in placed if w["creatorId"] == self.me["participantId"] and w["wardType"] in WARDS]

    def is_ally(self, participant_id: int) -> bool:
        return any(
            (p["participantId"], p["teamId"]) == (participant_id, self.me["teamId"])
            for p in self.info["participants"]
        )

    def credits_me(self, event: Json) -> bool:
        return self.me["participantId"] in (event["killerId"], *event.get("assistingParticipantIds", ()))

    def gains(self, start_ms: int, end_ms: int) -> list[tuple[bool, str]]:
        """Each kill, building and monster of that stretch: whether the player's team got it, and its kind."""
        team_of = {player["participantId"]: player["teamId"] for player in self.info["participants"]}
        ours, gains = self.me["teamId"], []
        kinds = ("CHAMPION_KILL", "BUILDING_KILL", "ELITE_MONSTER_KILL")
        for event in (event for kind in kinds for event in self.events(kind, start_ms, end_ms)):
            if event["type"] == "CHAMPION_KILL":
                gains.append(
                    (team_of[event["victimId"]] != ours, "kill" if event["killerId"] else "execution")
                )
            elif event["type"] == "BUILDING_KILL":
                gains.append((event["teamId"] != ours, event["buildingType"]))
            elif event["type"] == "ELITE_MONSTER_KILL":
                team = event.get("killerTeamId") or team_of.get(event["killerId"])
                is_elder = event.get("monsterSubType") == "ELDER_DRAGON"
                gains += [(team == ours, "ELDER" if is_elder else event["monsterType"])] * (
                    team in (100, 200)
                )
        return gains


@lru_cache(1)
def plain_games(case: Case) -> list[PlainGame]:
    games = []
    for match, timeline in map(raw_game, case.files):
        me = next(player for player in match["info"]["participants"] if player["puuid"] == case.puuid)
        frames = (timeline and timeline["info"]["frames"]) or []
        games.append(PlainGame(match["metadata"]["matchId"], match["info"], me, frames))
    return games
