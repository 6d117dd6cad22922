"""Figures counted from Riot's JSON by the simplest means, sharing no code with the product."""

from dataclasses import dataclass

from benchmarks.sweep.cases import Case, Json, raw_game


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

    def gains(self, start_ms: int, end_ms: int) -> list[tuple[bool, str]]:
        """Each kill, building and monster of that stretch: whether the player's team got it, and its kind."""
        team_of = {player["participantId"]: player["teamId"] for player in self.info["participants"]}
        ours, gains = self.me["teamId"], []
        for event in (event for frame in self.frames for event in frame["events"]):
            if not start_ms <= event["timestamp"] <= end_ms:
                continue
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


def plain_games(case: Case) -> list[PlainGame]:
    games = []
    for match, timeline in map(raw_game, case.files):
        me = next(player for player in match["info"]["participants"] if player["puuid"] == case.puuid)
        frames = (timeline and timeline["info"]["frames"]) or []
        games.append(PlainGame(match["metadata"]["matchId"], match["info"], me, frames))
    return games
