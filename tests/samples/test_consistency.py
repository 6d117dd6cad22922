from collections import Counter

import pytest

from riftcoach.samples import generate
from riftcoach.samples.catalogue import ITEMS
from tests.samples.frames import damage, states_of
from tests.support.sample_metrics import events, involved


@pytest.fixture(scope="module")
def games():
    return [*generate(1, 20), *generate(2, 10, habits=["dying_early"], patch="16.6")]


@pytest.fixture(scope="module")
def players(games):
    return [(game, p, p["participantId"]) for game in games for p in game.match["info"]["participants"]]


def test_kills_deaths_and_assists_match_the_events(players):
    for game, player, number in players:
        kills = events(game, "CHAMPION_KILL")
        assert player["kills"] == sum(kill["killerId"] == number for kill in kills)
        assert player["deaths"] == sum(kill["victimId"] == number for kill in kills)
        assert player["assists"] == sum(number in involved(kill)[1:] for kill in kills)
        assert 0 <= player["totalTimeSpentDead"] <= 79 * player["deaths"]


def test_wards_and_skills_match_the_events(players):
    for game, player, number in players:
        assert player["wardsPlaced"] == sum(e["creatorId"] == number for e in events(game, "WARD_PLACED"))
        assert player["wardsKilled"] == sum(e["killerId"] == number for e in events(game, "WARD_KILL"))
        bought = [e["itemId"] for e in events(game, "ITEM_PURCHASED") if e["participantId"] == number]
        assert player["visionWardsBoughtInGame"] == bought.count(2055)
        skills = Counter(
            e["skillSlot"] for e in events(game, "SKILL_LEVEL_UP") if e["participantId"] == number
        )
        assert skills.total() == player["champLevel"]
        assert max(skills.values()) <= 5


def test_frames_grow_to_the_match_totals(players):
    for game, player, number in players:
        states = [frame["participantFrames"][str(number)] for frame in game.timeline["info"]["frames"]]
        for field, total in {
            "totalGold": "goldEarned",
            "minionsKilled": "totalMinionsKilled",
            "jungleMinionsKilled": "neutralMinionsKilled",
            "level": "champLevel",
        }.items():
            values = [state[field] for state in states]
            assert values == sorted(values)
            assert values[-1] == player[total]
        assert min(state["currentGold"] for state in states) >= 0


@pytest.mark.parametrize("padded", [False, True])
def test_damage_to_champions_grows_from_nothing_to_the_match_total(padded):
    for game in generate(3, 10, habits=["dying_early"], padded=padded):
        for player in game.match["info"]["participants"]:
            dealt = [damage(state) for state in states_of(game, player)]
            assert dealt == sorted(dealt)
            assert (dealt[0], dealt[-1]) == (0, player["totalDamageDealtToChampions"])
            for kill in events(game, "CHAMPION_KILL"):
                if kill["killerId"] == player["participantId"]:
                    frame = next(
                        n for n, f in enumerate(game.timeline["info"]["frames"]) if kill in f["events"]
                    )
                    assert dealt[frame] > dealt[frame - 1]


def test_the_purse_and_the_items_held_never_exceed_the_gold_earned(players):
    for game, player, number in players:
        held = Counter()
        for frame, state in zip(game.timeline["info"]["frames"], states_of(game, player), strict=True):
            for event in frame["events"]:
                if event["type"].startswith("ITEM_") and event["participantId"] == number:
                    item = event.get("itemId") or event["beforeId"]
                    held[item] += 1 if event["type"] == "ITEM_PURCHASED" else -1
                    assert held[item] >= 0
            worth = sum(ITEMS[item].cost for item in held.elements())
            assert worth + state["currentGold"] <= state["totalGold"]
            assert held.total() - held[2055] + bool(held[2055]) <= 7


def test_replaying_the_shop_events_gives_the_final_build(players):
    for game, player, number in players:
        held = Counter()
        for kind, field, change in (
            ("ITEM_PURCHASED", "itemId", 1),
            ("ITEM_DESTROYED", "itemId", -1),
            ("ITEM_SOLD", "itemId", -1),
            ("ITEM_UNDO", "beforeId", -1),
        ):
            for event in events(game, kind):
                held[event[field]] += change * (event["participantId"] == number)
        assert min(held.values()) >= 0
        held[2055] = min(held[2055], 1)
        build = [item for slot in range(7) if (item := player[f"item{slot}"])]
        assert +held == Counter(build)
        assert sum(ITEMS[item].cost for item in build) <= player["goldSpent"]
    assert any(events(game, "ITEM_UNDO") for game, _, _ in players)


def test_team_totals_match_the_events(games):
    for game in games:
        for team in game.match["info"]["teams"]:
            side, totals = team["teamId"], {name: one["kills"] for name, one in team["objectives"].items()}
            ours = [p for p in game.match["info"]["participants"] if p["teamId"] == side]
            slain = Counter(
                e["monsterType"] for e in events(game, "ELITE_MONSTER_KILL") if e["killerTeamId"] == side
            )
            razed = Counter(e["buildingType"] for e in events(game, "BUILDING_KILL") if e["teamId"] != side)
            assert totals == {
                "atakhan": slain["ATAKHAN"],
                "baron": slain["BARON_NASHOR"],
                "champion": sum(player["kills"] for player in ours),
                "dragon": slain["DRAGON"],
                "horde": slain["HORDE"],
                "inhibitor": razed["INHIBITOR_BUILDING"],
                "riftHerald": slain["RIFTHERALD"],
                "tower": razed["TOWER_BUILDING"],
            }
            plates = [e for e in events(game, "TURRET_PLATE_DESTROYED") if e["teamId"] != side]
            laners = [player for player in ours if player["teamPosition"] in ("TOP", "MIDDLE")]
            solo_lane_plates = sum(plate["laneType"] != "BOT_LANE" for plate in plates)
            assert sum(player["challenges"]["turretPlatesTaken"] for player in laners) == solo_lane_plates
            assert {player["win"] for player in ours} == {events(game, "GAME_END")[0]["winningTeam"] == side}


def test_structures_fall_in_order(games):
    order = ["OUTER_TURRET", "INNER_TURRET", "BASE_TURRET", None]
    for game in games:
        lanes = {}
        for event in events(game, "BUILDING_KILL"):
            if event.get("towerType") == "NEXUS_TURRET":
                assert any(fallen == order for (side, _), fallen in lanes.items() if side == event["teamId"])
            else:
                lanes.setdefault((event["teamId"], event["laneType"]), []).append(event.get("towerType"))
        assert all(fallen == order[: len(fallen)] for fallen in lanes.values())


def test_the_dead_take_no_part_and_nobody_kills_an_ally(games):
    for game in games:
        died_at = {}
        for kill in events(game, "CHAMPION_KILL"):
            for number in (*involved(kill), kill["victimId"]):
                assert kill["timestamp"] - died_at.get(number, 0) >= 10_000
            assert all((number <= 5) != (kill["victimId"] <= 5) for number in involved(kill))
            assert all(0 <= axis <= 14_870 for axis in kill["position"].values())
            died_at[kill["victimId"]] = kill["timestamp"]


def test_events_sit_in_order_in_the_frame_that_follows_them(games):
    for game in games:
        frames = game.timeline["info"]["frames"]
        times = [one["timestamp"] for frame in frames for one in (*frame["events"], frame)]
        assert times == sorted(times)
        assert times[-1] // 1000 == game.match["info"]["gameDuration"]
        assert all(0 <= frame["timestamp"] - 60_000 * n < 2000 for n, frame in enumerate(frames[:-1]))
