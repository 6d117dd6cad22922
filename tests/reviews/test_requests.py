"""What Dagster's UI and GraphQL can ask of a review: each option is honoured or refused."""

import re
from pathlib import Path

import dagster as dg
import pytest

from knowledge import holdout
from resources.errors import RiftCoachError
from riftcoach.app import RiftCoach
from riftcoach.definitions import build_definitions
from riftcoach.running import run_job
from riftcoach_assets.reviews.request import ReviewRequest
from tests.support.history_fixtures import PLAYER, history

KEY = f"local/{PLAYER}"


@pytest.fixture
def launch(home_now):
    """As the UI launches a run: with resources of its own, and the failure left in the run's log."""

    def run(job="recent_review", assets=None, **options):
        definition = build_definitions().resolve_job_def(job)
        return definition.execute_in_process(
            {"resources": {"review": {"config": options}}},
            instance=home_now().instance,
            partition_key=KEY,
            asset_selection=assets and [dg.AssetKey(asset) for asset in assets],
            raise_on_error=False,
        )

    return run


def headline(result):
    """A step's failure is not retried, where a resource's would be."""
    [event] = result.get_step_failure_events()
    return event.step_failure_data.user_failure_data.description


def shown(result, asset):
    events = result.asset_materializations_for_node(asset)
    return next(event.metadata for event in events if event.asset_key == dg.AssetKey(asset))


def test_an_option_that_a_run_cannot_honour_is_refused_in_a_sentence(store, review, launch, cli):
    store(history(6))
    first = review()
    refusals = [
        (launch("redraft", lang="zh"), "`lang` is read by `evidence`"),
        (launch(assets=["published_report"], lang="zh"), "`lang` is read by `evidence`"),
        (launch("redraft", count=5), "`count` is read by `match_timelines`"),
        (launch("game_review", offline=True), "needs a game"),
        (launch(parent=first["review_id"]), "`parent` is for a run that starts part-way"),
        (launch(match="NA1_1", queue="aram"), "`queue` has nothing to choose"),
        (launch(focus="farming"), "laning, survival"),
        (launch(lang="de"), "en, zh"),
        (launch(count=0), "from 1 to 1000"),
    ]
    assert [(headline(result), wanted) for result, wanted in refusals if wanted not in headline(result)] == []
    assert [listed["review_id"] for listed in cli("reviews", "--json").json] == [first["review_id"]]


def test_a_run_that_includes_the_evidence_changes_the_language(store, review, launch, cli):
    store(history(6))
    first = review()
    assets = ["evidence", "coach_draft", "evaluation_scores", "final_report", "published_report"]
    result = launch(assets=assets, lang="ZH")
    newest = cli("reviews", "--json").json[0]
    assert (newest["lang"], newest["parent_id"]) == ("zh", first["review_id"])
    assert "你" in newest["headline"]["verdict"]
    assert {shown(result, asset)["review_id"].value for asset in assets} == {newest["review_id"]}
    assert "score" not in shown(result, "evaluation_scores")


def test_a_judges_marks_are_shown_and_a_rejection_cannot_be_published(store, review, cli, launch, glm_server):
    store(history(6))
    review()
    glm_server(judge="harsh")
    result = launch("redraft", fallback=False)
    scores = shown(result, "evaluation_scores")
    assert scores["score"].value < scores["pass_score"].value
    assert scores["marks"].records[0].data["remarks"]
    assert cli("reviews", "--json").json[0]["status"] == "rejected"
    assert "was rejected" in headline(launch(assets=["published_report"]))


def test_a_knowledge_index_that_failed_its_check_stops_reviews(store, cli, home, monkeypatch):
    store(history(1))
    monkeypatch.setattr(
        holdout,
        "measure",
        lambda *_: holdout.Score(answerable=1, unanswerable=1, missed=["q"], answered_wrongly=[]),
    )
    with pytest.raises(RiftCoachError):
        run_job(home, "reindex_notes")
    assert "knowledge index failed" in cli("review", PLAYER, "--offline", expect=1).err


def test_fetching_and_importing_both_show_on_the_lakes_assets(riot_server, cli, home, tmp_path):
    def latest(asset):
        event = home.instance.get_latest_materialization_event(dg.AssetKey(asset))
        return home.instance.get_run_by_id(event.run_id).job_name, event.asset_materialization.metadata[
            "rows_on_disk"
        ].value

    riot_server(history(2)[:1])
    cli("review", PLAYER)
    assert [latest("raw_replies"), latest("player_games")] == [("recent_review", 2), ("recent_review", 10)]
    (tmp_path / "games").write_bytes(b"\n".join(history(2)[1]))
    cli("import", "games")
    assert [latest("raw_replies"), latest("player_games")] == [("import_matches", 4), ("import_matches", 20)]


def test_the_app_keeps_a_saved_focus_with_and_without_a_review(store, settings):
    store(history(6))
    with RiftCoach(settings) as coach:
        coach.reviews.listed(PLAYER)
        coach.memory.set(PLAYER, "focus", "vision")
        computed = coach.reviews.overview(PLAYER)
        review = coach.reviews.run(PLAYER, ReviewRequest(offline=True))
        assert (computed.review_id, computed.analysis.assessment.focus) == (None, "vision")
        assert computed.analysis == review.analysis
        assert coach.reviews.verify(review.entry.id, review.markdown).passed


def test_the_example_in_the_docs_runs(settings, capsys):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    report, first_finding, *_ = capsys.readouterr().out.splitlines()
    assert Path(report).is_file()
    assert first_finding.startswith("deaths_before_15")


def test_a_mistyped_option_is_refused_in_python_too():
    with pytest.raises(ValueError, match="cuont"):
        ReviewRequest(cuont=5)


def test_an_import_from_the_ui_starts_in_the_users_folder_and_shows_an_empty_path(
    home, tmp_path, monkeypatch
):
    (tmp_path / "games").write_bytes(b"\n".join(history(1)[0]))
    (tmp_path / "junk").write_bytes(b"hello")
    monkeypatch.setenv("RIFTCOACH_WORKING_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path.parent)
    result = run_job(home, "import_matches", {"ops": {"lake": {"config": {"paths": ["games", "junk"]}}}})
    assert result.output_for_node("lake", "matches").imported.imported == 1
    failed = [check for check in result.get_asset_check_evaluations() if not check.passed]
    assert [check.metadata["empty"].value for check in failed] == [[str(tmp_path / "junk")]]
