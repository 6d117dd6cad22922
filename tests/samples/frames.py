def states_of(game, player):
    seat = str(player["participantId"])
    return [frame["participantFrames"][seat] for frame in game.timeline["info"]["frames"]]


def damage(state):
    return state["damageStats"]["totalDamageDoneToChampions"]
