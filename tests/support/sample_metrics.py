"""Plain calculations of the metrics that the generator's habits name, straight from the JSON."""


def events(game, kind):
    return [e for frame in game.timeline["info"]["frames"] for e in frame["events"] if e["type"] == kind]


def involved(event):
    return [event["killerId"], *event.get("assistingParticipantIds", [])]


def participant(game, name="Demo Player"):
    return next(p for p in game.match["info"]["participants"] if p["riotIdGameName"] == name)


def habit_metrics(game, player):
    number, tens = player["participantId"], game.match["info"]["gameDuration"] / 600
    at_10 = game.timeline["info"]["frames"][10]["participantFrames"][str(number)]
    early = [kill for kill in events(game, "CHAMPION_KILL") if kill["timestamp"] < 900_000]
    monsters = [e for e in events(game, "ELITE_MONSTER_KILL") if e["killerTeamId"] == player["teamId"]]
    joined = sum(number in involved(monster) for monster in monsters)
    return {
        "deaths_before_15": sum(kill["victimId"] == number for kill in early),
        "cs_at_10": at_10["minionsKilled"] + at_10["jungleMinionsKilled"],
        "control_wards_per_10": player["visionWardsBoughtInGame"] / tens,
        "wards_placed_per_10": player["wardsPlaced"] / tens,
        "objective_participation": joined / len(monsters) if monsters else None,
    }
