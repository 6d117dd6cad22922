"""What team reviews and scouting reports have in common: making, following and listing them."""

from dataclasses import dataclass
from typing import Any

from resources.errors import NotKnown
from resources.home import Home
from resources.messages import say
from riftcoach.app.runs import RunProgress, cancel_run, newest_run, progress_of
from riftcoach.running import queue_job, run_job
from riftcoach_assets.briefings.publishing import BriefingOptions
from riftcoach_assets.briefings.stored import Kind, Listing, StoredBriefing, briefing_named, briefings_of
from riftcoach_assets.reviews.review import IDEMPOTENCY_TAG
from riftcoach_assets.reviews.stored import HTML, MARKDOWN

# Each kind's job, and the resource that takes its request.
JOBS: dict[Kind, tuple[str, str]] = {
    "team": ("review_team", "team_review"),
    "scouting": ("scout", "scouting"),
}


@dataclass(frozen=True)
class Briefings:
    home: Home
    kind: Kind

    def stored(self, id: str) -> StoredBriefing:
        return briefing_named(self.home.artifacts, self.home.settings.owner, self.kind, id)

    def listing(self, id: str) -> Listing:
        if listing := self.stored(id).listing:
            return listing
        raise NotKnown(say("reviews-unknown_review", review_id=id))

    def listed(self) -> list[Listing]:
        """The newest comes first."""
        everything = briefings_of(self.home.artifacts, self.home.settings.owner, self.kind)
        return [each.listing for each in everything if each.listing]

    def about(self, id: str) -> dict[str, Any]:
        """What every result holds."""
        files, listing = self.stored(id).files, self.listing(id)
        paths = {"report_html": files.location(HTML), "report_markdown": files.location(MARKDOWN)}
        return listing.model_dump(include={"id", "status", "writer", "lang"}) | paths

    def run(self, request: BriefingOptions) -> None:
        run_job(self.home, JOBS[self.kind][0], self._config(request))

    def queue(self, request: BriefingOptions) -> RunProgress:
        """With no Riot key, it is of stored games."""
        request = request if self.home.settings.can_fetch else request.model_copy(update={"offline": True})
        queue_job(self.home, JOBS[self.kind][0], self._config(request), {IDEMPOTENCY_TAG: str(request.id)})
        return self.progress(str(request.id))

    def progress(self, id: str) -> RunProgress:
        run = newest_run(self.home.instance, id)
        if listing := self.stored(id).listing:
            return RunProgress(id=id, status=listing.status)
        if run is None or run.is_success or run.job_name != JOBS[self.kind][0]:
            raise NotKnown(say("reviews-unknown_review", review_id=id))
        return RunProgress(**progress_of(self.home.instance, run))

    def cancel(self, id: str) -> RunProgress:
        cancel_run(self.home.instance, self.progress(id))
        return self.progress(id)

    def _config(self, request: BriefingOptions) -> dict[str, Any]:
        options = {
            name: value
            for name in type(request).model_fields
            if (value := getattr(request, name)) is not None
        }
        return {"resources": {JOBS[self.kind][1]: {"config": options}}}
