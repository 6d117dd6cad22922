"""Changes to a copy of the source, run against a lake that the unchanged source built."""

import ast
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from riftcoach.samples import puuid_of
from riftcoach_assets.lake import tables
from tests.support.history_fixtures import PLAYER, history
from tests.support.processes import RIFTCOACH

ROOT = Path(__file__).parents[2]


@pytest.fixture
def changed(tmp_path, settings):
    """`changed(old, new)` edits the registry, and gives a function that runs that source's commands."""

    def change(old, new):
        source = tmp_path / "source"
        shutil.copytree(ROOT / "riftcoach_assets", source / "riftcoach_assets")
        registry = source / "riftcoach_assets/metrics/registry.py"
        assert old in registry.read_text()
        registry.write_text(registry.read_text().replace(old, new, 1))
        variables = os.environ | {"PYTHONPATH": f"{source}{os.pathsep}{ROOT}"}
        return lambda *words: json.loads(
            subprocess.check_output([*RIFTCOACH, *words, "--json"], env=variables)
        )

    return change


def slow_to_respawn(match):
    match = json.loads(match)
    for player in match["info"]["participants"]:
        usual = 60 if player["puuid"] == puuid_of(PLAYER) else 20
        player["totalTimeSpentDead"] = player["deaths"] * (usual - player["kills"] % 2)
    return match


def test_the_declaration_in_the_docs_is_all_that_a_new_habit_needs(store, changed):
    store([(slow_to_respawn(match), timeline) for match, timeline in history(8, habit=None)])
    docs = (ROOT / "docs/development.md").read_text(encoding="utf-8")
    first = 'Metric("kills"'
    run = changed(first, re.search(r"```python\n(Metric\(.*?)```", docs, re.DOTALL)[1] + "," + first)

    result = run("review", PLAYER, "--offline", "--focus", "survival")
    [finding] = [finding for finding in result["findings"] if finding["metric"] == "time_to_respawn"]
    assert (result["status"], finding["kind"]) == ("published", "weakness")
    assert (finding["value"], finding["baseline"]) == pytest.approx((59.5, 19.5), abs=0.5)
    assert "time to respawn" in result["headline"]["verdict"]
    assert run("review", PLAYER, "--offline", "--focus", "survival", "--lang", "zh")["status"] == "published"
    assert run("sql", "SELECT max(time_to_respawn) AS longest FROM player_games") == [{"longest": 60}]


def test_a_changed_formula_changes_the_stored_rows(store, cli, changed):
    store(history(1))
    query = "SELECT sum(cs_per_min) AS total FROM player_games"
    [before] = cli("sql", query, "--json").json
    run = changed('per_minutes("cs")', 'per_minutes("cs", 10)')
    assert run("sql", query) == [{"total": pytest.approx(10 * before["total"])}]


def test_the_checksum_covers_all_the_code_that_computes_rows():
    covered = tables.source_files()
    imported = {
        ROOT / f"{node.module.replace('.', '/')}.py"
        for path in covered
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("riftcoach_assets")
    }
    # A unit says only how a figure is shown.
    assert imported - set(covered) == {ROOT / "riftcoach_assets/gate/units.py"}


def test_the_module_in_the_docs_is_all_that_a_new_insight_needs(store, changed, tmp_path):
    store(history(8))
    docs = (ROOT / "docs/development.md").read_text(encoding="utf-8")
    run = changed('"kills"', '"kills"')
    insights = tmp_path / "source/riftcoach_assets/insights"
    (insights / "sides.py").write_text(
        re.search(r'```python\n("""Results by side.*?)```', docs, re.DOTALL)[1]
    )
    with (insights / "order.py").open("a") as order:
        order.write("from .sides import SIDES\nRECENT_FORM += (SIDES,)\n")
    shutil.copytree(ROOT / "resources", tmp_path / "source/resources")
    for lang in ("en", "zh"):
        with (tmp_path / f"source/resources/catalogues/{lang}.ftl").open("a") as catalogue:
            catalogue.write("\npage-sides = Sides\n")
    report = Path(run("review", PLAYER, "--offline")["report_markdown"]).read_text("utf-8")
    assert re.search(r"## Sides\n\nOn the blue side, you won .*\n\n\| .*KDA", report)
