import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from resources.errors import RiftCoachError
from riftcoach_assets.memory import records
from riftcoach_assets.players.store import save_player
from tests.support.history_fixtures import PLAYER, history


@pytest.fixture
def player(database):
    return save_player(database, "local", name=PLAYER, platform=None, puuids=["p"])


def inferred(database, player, value):
    with database.engine.begin() as connection:
        return records.suggest(connection, player, "tone", value, "model")


def test_racing_accepts_leave_one_winner_and_keep_the_old_version(database, player):
    records.write(database, player, "tone", "detailed", "user")
    candidates = [inferred(database, player, "direct") for _ in range(8)]
    assert records.chosen_by(database, player) == {"tone": "detailed"}
    with ThreadPoolExecutor(8) as pool:
        failures = [pool.submit(records.accept, database, player, id) for id in candidates]
    assert sorted(type(f.exception()).__name__ for f in failures) == ["NoneType"] + ["RiftCoachError"] * 7
    versions = records.records_of(database, player, history=True)
    assert [(row.value, row.active) for row in versions] == [("detailed", False), ("direct", True)]


def test_the_database_forbids_two_active_versions(database, player):
    records.write(database, player, "tone", "direct", "user")
    with pytest.raises(sa.exc.IntegrityError), database.engine.begin() as connection:
        connection.execute(
            records.RECORDS.insert().values(player_id=player.id, key="tone", source="user", version=2)
        )


def test_an_inference_expires(database, player):
    candidate = inferred(database, player, "direct")
    with database.engine.begin() as connection:
        connection.execute(records.CANDIDATES.update().values(created_at="2000-01-01"))
    assert records.candidates_of(database, player) == []
    with pytest.raises(RiftCoachError, match="expired"):
        records.accept(database, player, candidate)


def test_reviews_use_preferences_the_profile_and_earlier_reviews(store, cli, review, glm_server):
    store(history(role=("BOTTOM", "BOTTOM", "MIDDLE")))
    cli("players", "add", PLAYER)
    first = review()
    assert first["findings"][0]["role"] == "BOTTOM"
    for setting in (
        "language 中文",
        "language zh_CN",
        "tone Direct",
        "role 中单",
        "focus survival",
        "champion_pool 金克丝，MF",
    ):
        cli("memory", PLAYER, "set", *setting.split(), expect=setting == "language 中文")
    store(history(1, role=("BOTTOM", "BOTTOM", "MIDDLE"), first_index=20))
    model = glm_server()
    result = review()
    assert (result["lang"], result["writer"], result["next_step"]["role"]) == ("zh", "model", "MIDDLE")
    assert "英雄池之外" in result["text"]
    assert "分均视野得分 | " not in result["text"].split("## 英雄")[0]
    prompt = model.asked["writer"][0]["messages"][1]["content"]
    assert '"tone": "direct"' in prompt
    assert json.dumps(first["headline"]["verdict"])[1:40] in prompt
    assert {row["key"]: row["value"] for row in cli("memory", PLAYER, "--json").json["records"]}[
        "role"
    ] == "MIDDLE"
