"""Dagster's UI, in Chromium."""

import re

import dagster as dg
import httpx

from resources.database import open_database
from resources.instance import open_instance
from riftcoach.demo import demo_settings
from tests.support.processes import eventually, up


def test_a_player_is_reviewed_and_redrafted_from_the_ui(browser, settings):
    demo = demo_settings(settings)

    def materialize(job):
        def finished():
            runs = instance.get_runs(dg.RunsFilter(job_name=job))
            return [run for run in runs if run.is_finished and "dagster/sensor_name" not in run.tags]

        page.goto(f"/locations/riftcoach/jobs/{job}")
        page.get_by_role("button", name="Materialize all").click()
        page.get_by_text("Select a partition").click()
        page.get_by_text("local/Demo Player#DEMO").first.click()
        page.get_by_text("Launch runs to materialize").click()
        with page.expect_response(re.compile("LaunchPipelineExecution")):
            page.get_by_role("button", name="Launch 1 run").click()
        [run] = eventually(finished)
        assert run.is_success
        made = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION)
        return [event.step_key for event in made]

    with up("--demo") as process, open_database(demo) as database, open_instance(demo, database) as instance:
        page = browser.new_page(base_url=process.url)
        page.set_default_timeout(120_000)
        page.route(lambda url: not url.startswith(process.url), lambda route: route.abort())
        whole, again = materialize("recent_review"), materialize("redraft")
        assert (whole[0], again) == ("match_timelines", whole[whole.index("coach_draft") :])

        page.goto("/assets/published_report")
        page.get_by_role("link", name="final_report").wait_for()
        report = page.get_by_role("link", name=f"{process.web_url}/reviews/").first.get_attribute("href")
        assert "#DEMO</h1>" in httpx.get(report, timeout=60).text
        page.get_by_text("[Show Markdown]").click()
        page.get_by_role("dialog").get_by_role("heading", name=re.compile("Demo .+#DEMO")).wait_for()
        page.goto("/assets/metric_tables?view=checks")
        page.get_by_text("Passed").first.wait_for()
        page.close()
