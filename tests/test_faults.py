import errno
import json
import shutil
import tarfile
from pathlib import Path

from benchmarks.faults import GAMES, PLAYER, batch, finish, postgres_of, start, state, survive
from resources.artifacts import Artifacts
from riftcoach.app import RiftCoach
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reports.rendering import html_report
from riftcoach_assets.reviews.request import ReviewRequest
from tests.support.history_fixtures import history
from tests.support.processes import eventually
from tests.support.s3 import s3_lake
from tests.support.shared_fixtures import require_program


def test_kills_at_random_moments_lose_nothing(tmp_path):
    assert survive(tmp_path, kills=4, seed=1) == 4


def test_four_reviews_at_once_and_postgres_restarting_under_one(tmp_path):
    home, review = tmp_path / "home", ("review", PLAYER, "--offline")
    finish(home, "import", batch(tmp_path, 0))
    writers = [start(home, *review) for _ in range(4)]
    assert [writer.join() or writer.exitcode for writer in writers] == [0] * 4
    interrupted = start(home, *review)
    eventually(lambda: len(list(home.glob("lake/reviews/local/*/match_timelines.json"))) == 5, pause=0.01)
    for process in list(postgres_of(home)):
        process.kill()
    interrupted.join()
    finish(home, *review)
    matches, reviews = state(home)
    assert (len(matches), len(reviews) - (interrupted.exitcode == 0) in (5, 6)) == (GAMES, True)


def test_a_full_disk_is_named_and_publishes_nothing_half(store, cli, review, monkeypatch):
    store(history(1))
    create = Artifacts.create

    def full(files, name, data):
        with files._reporting_errors(name):
            if name == "report.html":
                raise OSError(errno.ENOSPC, "No space left on device")
        create(files, name, data)

    with monkeypatch.context() as patched:
        patched.setattr(Artifacts, "create", full)
        assert "No space left" in cli("review", PLAYER, "--offline", expect=1).err
    assert cli("reviews", "--json").json == []
    assert review()["status"] == "published"


def test_doctor_finds_a_changed_report_and_lost_tables_are_rebuilt(store, cli, review, settings):
    store(history(6))
    result, rows = review(), cli("sql", "FROM deaths ORDER BY ALL", "--json").json

    def failed():
        return [
            check["check"]
            for check in cli("doctor", "--json", expect=1).json["checks"]
            if check["status"] == "failed"
        ]

    Path(result["report_html"]).write_text("changed")
    assert failed() == ["reviews"]
    for table in ("frames", "deaths"):
        shutil.rmtree(settings.home / f"lake/{table}.lance")
    assert failed() == ["lake", "reviews"]
    cli("import", "--rebuild")
    assert (failed(), cli("sql", "FROM deaths ORDER BY ALL", "--json").json) == (["reviews"], rows)


def test_the_whole_chain_runs_on_s3(cli, review, tmp_path, monkeypatch):
    with s3_lake(require_program("weed"), tmp_path / "s3") as variables:
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        assert cli("import", batch(tmp_path, 0), "--json").json["imported"] == GAMES
        result = cli("review", PLAYER, "--offline", "--json").json
        assert result["report_html"].startswith("s3://lake/riftcoach/reviews/")
        assert cli("doctor", "--json").json["passed"]
    assert not (tmp_path / "home/lake").exists()


def restore(name, new_database, tmp_path, monkeypatch):
    from sqlalchemy import NullPool, create_engine

    with tarfile.open(Path(__file__).with_name(name)) as archive:
        archive.extractall(tmp_path / "home", filter="data")
    url = new_database("template0")
    with create_engine(url, poolclass=NullPool, client_encoding="utf8").begin() as connection:
        connection.connection.cursor().execute((tmp_path / "home/database.sql").read_text("utf-8"))
    monkeypatch.setenv("RIFTCOACH_DATABASE_URL", url)


def test_a_coached_home_of_the_first_release_opens_whole(new_database, tmp_path, monkeypatch):
    """It has reviews in both languages, a plan, memory, chat, a changed dagster.yaml, and its own export."""
    restore("format-1-coached.tar.xz", new_database, tmp_path, monkeypatch)
    exported_then = json.loads((tmp_path / "home/export.json").read_bytes())
    with RiftCoach() as coach:
        exported_now = json.loads("".join(coach.players.export()))
        assert [(poll.pop("backlog"), poll.pop("error_code")) for poll in exported_now["polls"]] == [
            (None, None)
        ]
        assert {len(message.pop("statements")) for message in exported_now["messages"]} == {0}
        assert {table: exported_now[table] for table in exported_then} == exported_then
        for listed in coach.reviews.listed():
            for lang in ("en", "zh"):
                page = coach.reviews.page(coach.reviews.get(listed.review_id), lang)
                assert 'id="verdict"' in html_report(page, Addresses(is_a_file=True))
        assert coach.home.instance.get_settings("concurrency")["runs"]["max_concurrent_runs"] == 7
        assert coach.home.instance.get_runs_count() == 3
        assert len(coach.plans.of(PLAYER).active.progress[0].values) == 1

        old = coach.reviews.listed()
        assert [review.lang for review in old] == ["en", "zh", "en"]
        for review in (coach.reviews.get(listed.review_id) for listed in old):
            assert coach.reviews.verify(review.entry.id, review.markdown).passed
            again = coach.reviews.run(PLAYER, ReviewRequest(parent=review.entry.id))
            assert again.entry.lang == review.entry.lang
            same = {"games", "wins", "role", "to_work_on"}
            assert again.entry.headline.model_dump(include=same) == review.entry.headline.model_dump(
                include=same
            )
            kept = json.loads(review.files.read("player_facts.json"))
            assert [m.start_ms for m in again.analysis.moments] == [
                m["timestamp_ms"] for m in kept["moments"]
            ]
            for match_id, story in again.analysis.stories.items():
                told = [point["description"] for point in kept["stories"][match_id]["turning_points"]]
                assert told
                assert all(text in [p.told.translations() for p in story.passages if p.told] for text in told)
            assert coach.reviews.verify(again.entry.id, again.markdown).passed
        assert [check for check in coach.doctor() if check.status == "failed"] == []


def test_data_in_the_first_format_opens_whole_and_a_newer_one_is_refused(
    cli, new_database, tmp_path, monkeypatch
):
    """Never replace the archive: each later format adds its own."""
    restore("format-1.tar.xz", new_database, tmp_path, monkeypatch)

    def run(*arguments, **options):
        return cli(*arguments, "--json", **options)

    assert run("doctor").json["passed"]
    assert run("sql", "SELECT DISTINCT custom FROM player_games").json == [{"custom": False}]
    data = run("export").json
    assert [len(data[table]) for table in ("players", "reviews", "plans", "messages")] == [1, 1, 1, 1]
    review_id = data["reviews"][0]["id"]
    report = data["review_files"][review_id]["report.md"]
    assert run("verify", "-", "--review", review_id, stdin=report).json["passed"]
    assert run("review", PLAYER, "--offline").json["headline"]["games"] == 5
    assert run("doctor").json["passed"]

    manifest = tmp_path / f"home/lake/reviews/local/{review_id}/manifest.json"
    manifest.write_text(json.dumps({"format_version": 3}))
    assert "Upgrade RiftCoach" in run("verify", "-", "--review", review_id, stdin=report, expect=1).err
