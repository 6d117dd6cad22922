from pathlib import Path

import dagster as dg
import yaml

from riftcoach.definitions import build_definitions
from riftcoach.serving import LOCATION, _prepare
from riftcoach_assets.lake.tables import SCHEMAS

PARENTS = {
    "match_timelines": "",
    "raw_replies": "",
    **dict.fromkeys(("matches", "player_games", "frames", "events"), "raw_replies"),
    **dict.fromkeys(("deaths", "win_probability"), "raw_replies win_model"),
    "metric_tables": "deaths events frames match_timelines matches player_games win_probability",
    "player_facts": "data_dragon lane_meta metric_tables",
    "evidence": "knowledge_index player_facts",
    "coach_draft": "evidence player_facts",
    "evaluation_scores": "coach_draft evidence player_facts",
    "final_report": "evaluation_scores evidence player_facts",
    "published_report": "evidence final_report player_facts",
    "training_progress": "published_report",
    **dict.fromkeys(
        ("team_facts", "scouting_facts"), "deaths events frames matches player_games win_probability"
    ),
    "team_report": "knowledge_index team_facts",
    "scouting_report": "scouting_facts",
    "weekly_retro_facts": "",
    "retro_candidates": "weekly_retro_facts",
    "weekly_retro_issue": "retro_candidates weekly_retro_facts",
    "training_retro_facts": "player_games",
    "training_retro_drills": "training_retro_facts",
    "training_retro_issue": "training_retro_drills training_retro_facts",
    **dict.fromkeys(("data_dragon", "lane_meta", "knowledge_index", "win_model"), ""),
}


def test_the_graph_jobs_sensors_and_schedules():
    definitions = build_definitions()
    dg.Definitions.validate_loadable(definitions)
    nodes = definitions.resolve_asset_graph().asset_nodes
    assert {n.key.path[0]: " ".join(sorted(key.path[0] for key in n.parent_keys)) for n in nodes} == PARENTS
    assert all(node.description for node in nodes)
    assert {sensor.name for sensor in definitions.sensors} == {
        "new_games",
        "older_games",
        "lost_runs",
        "failed_runs",
        "changed_notes",
    }
    assert {schedule.job_name for schedule in definitions.schedules} == {
        *(
            "refresh_data_dragon",
            "refresh_lane_meta",
            "refit_win_model",
            "tidy_up",
            "weekly_retro",
            "training_retro",
        )
    }
    assert all(
        each.default_status.value == "RUNNING" for each in (*definitions.sensors, *definitions.schedules)
    )


def test_up_and_the_workspace_file_load_the_same_location():
    workspace = yaml.safe_load((Path(__file__).parents[1] / "workspace.yaml").read_text())
    assert workspace == {"load_from": [{"python_module": LOCATION}]}


def test_everything_has_a_description():
    definitions = build_definitions()
    jobs = [job for job in definitions.resolve_all_job_defs() if not job.name.startswith("__")]
    graph = definitions.resolve_asset_graph()
    checks = [graph.get_check_spec(key) for key in graph.asset_check_keys]
    ops = [op for job in jobs for op in job.top_level_node_defs]
    described = [*jobs, *ops, *checks, *definitions.sensors, *definitions.schedules]
    assert [each.name for each in described if not each.description] == []
    for table in SCHEMAS:
        columns = graph.get(dg.AssetKey(table)).metadata["dagster/column_schema"].columns
        assert [column.name for column in columns if column.description] == SCHEMAS[table].column_names()


def test_up_leaves_nothing_upstream_of_a_review_unmaterialized(home):
    _prepare(home)
    graph = build_definitions().resolve_asset_graph()
    review = graph.asset_keys_for_group("review")
    upstream = {parent for key in review for parent in graph.get(key).parent_keys} - review
    assert len(upstream) == 9
    assert [key for key in upstream if not home.instance.get_latest_materialization_event(key)] == []
