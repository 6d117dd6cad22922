"""Reading a repository's activity from Gitea."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from urllib.parse import quote

import httpx

from resources.gitea import Gitea, GiteaError, Json
from resources.settings import Settings
from riftcoach_assets.retro.activity import Activity, Commit, Issue, Item, LastRetro, Pull, Run, is_bot
from riftcoach_assets.retro.filing import TEAM, Filing, is_a_retro
from riftcoach_assets.retro.week import Week

LEARNINGS = ".learnings"
REVIEWED = ("APPROVED", "REQUEST_CHANGES", "COMMENT")
REQUESTS_AT_ONCE = 6


def _time(text: str | None) -> datetime | None:
    """Gitea writes a time that is not set as the year 1 or 1970."""
    return datetime.fromisoformat(text) if text and text[:4] > "1970" else None


@dataclass
class Collector:
    gitea: Gitea
    settings: Settings
    week: Week

    @cached_property
    def _repository(self) -> Json:
        return dict(self.gitea.get(""))

    @property
    def _branch(self) -> str:
        return str(self.settings.retro_branch or self._repository["default_branch"])

    @property
    def _since(self) -> datetime:
        return self.week.before.start

    def collect(self, now: datetime) -> Activity:
        """A bad token or an unreachable server fails here, before any source is tried."""
        return Activity(
            branch=self._branch,
            commits=_if_readable(self._commits),
            pulls=_if_readable(self._pulls),
            issues=_if_readable(self._issues),
            runs=_if_readable(self._runs),
            branches=None if self.week.is_past(now) else _if_readable(self._branches),
            learnings=_if_readable(self._learnings),
            last_retro=_if_readable(self._last_retro),
        )

    def _commit_rows(self, **query: object) -> list[Json]:
        window = {"since": self._since.isoformat(), "until": self.week.end.isoformat()}
        try:
            return self.gitea.all_rows(
                "/commits", sha=self._branch, stat=False, verification=False, **window, **query
            )
        except GiteaError as error:
            is_empty = error.status == httpx.codes.CONFLICT
            if is_empty or (error.status == httpx.codes.NOT_FOUND and query.get("path")):
                return []
            raise

    def _commits(self) -> Iterator[Commit]:
        for row in {row["sha"]: row for row in self._commit_rows(files=False)}.values():
            author = row.get("author") or row["commit"]["author"]
            yield Commit(
                ref=row["sha"][:10],
                title=row["commit"]["message"].partition("\n")[0],
                url=row["html_url"],
                at=row["commit"]["committer"]["date"],
                author=author.get("login") or author["email"].casefold(),
                by_bot=is_bot(author, self.settings),
            )

    def _learnings(self) -> Iterator[Item]:
        # With a path, Gitea ignores `since` and `until`. Each file is dated by its commit anyway.
        for row in self._commit_rows(path=LEARNINGS, files=True):
            for file in row.get("files") or ():
                path = file["filename"]
                is_a_learning = path.startswith(f"{LEARNINGS}/") and path.lower().endswith(".md")
                if is_a_learning and file["status"] == "added":
                    url = f"{self._repository['html_url']}/src/commit/{row['sha']}/{quote(path)}"
                    yield Item(ref=path, url=url, at=row["commit"]["committer"]["date"])

    def _issue(self, row: Json) -> Issue:
        return Issue(
            ref=f"#{row['number']}",
            title=row["title"],
            url=row["html_url"],
            at=row["created_at"],
            by_bot=is_bot(row["user"], self.settings),
            closed_at=_time(row["closed_at"]) if row["state"] == "closed" else None,
        )

    def _issues(self) -> Iterator[Issue]:
        still_open = self.gitea.all_rows("/issues", type="issues", state="open")
        closed = self.gitea.all_rows("/issues", type="issues", state="closed", since=self._since.isoformat())
        rows = {row["number"]: row for row in still_open + closed}
        return (self._issue(row) for row in rows.values() if not is_a_retro(row["title"]))

    def _pulls(self) -> Iterator[Pull]:
        if self._repository["empty"]:
            return
        rows = {row["number"]: row for row in self.gitea.all_rows("/pulls", state="open")}
        for page in self.gitea.pages("/pulls", state="closed", sort="recentupdate"):
            recent = [row for row in page if datetime.fromisoformat(row["updated_at"]) >= self._since]
            rows |= {row["number"]: row for row in recent}
            if len(recent) < len(page):
                break
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as pool:
            yield from pool.map(self._pull, rows.values())

    def _pull(self, row: Json) -> Pull:
        reviews = [
            _time(review["submitted_at"])
            for review in self.gitea.all_rows(f"/pulls/{row['number']}/reviews")
            if review["state"] in REVIEWED and review["user"] and not is_bot(review["user"], self.settings)
            if review["user"]["id"] != row["user"]["id"]
        ]
        return Pull(
            **dict(self._issue(row)),
            merged_at=_time(row["merged_at"]),
            first_review_at=min(filter(None, reviews), default=None),
            is_draft=bool(row.get("draft")),
        )

    def _runs(self) -> Iterable[Run]:
        """Gitea shows runs only to a repository's owners. For anyone else, they are rebuilt from jobs."""
        try:
            return self._recent("/actions/runs", _run_of)
        except GiteaError as error:
            if error.status not in (httpx.codes.FORBIDDEN, httpx.codes.NOT_FOUND):
                raise
        return _runs_from_jobs(self._recent("/actions/tasks", _job_of))

    def _recent(self, path: str, read: Callable[[Json], Run | None]) -> list[Run]:
        """These lists are newest first, and have no date filter."""
        found: list[Run] = []
        for page in self.gitea.pages(path, "workflow_runs"):
            found += (runs := list(filter(None, map(read, page))))
            if runs and all(run.at < self._since for run in runs):
                break
        return found

    def _branches(self) -> Iterator[Item]:
        for row in self.gitea.all_rows("/branches"):
            if row["name"] not in (self._branch, self._repository["default_branch"]) and not row["protected"]:
                url = f"{self._repository['html_url']}/src/branch/{quote(row['name'])}"
                yield Item(ref=row["name"], url=url, at=row["commit"]["timestamp"])

    def _last_retro(self) -> Iterator[LastRetro]:
        filing = Filing(self.gitea, self.settings, TEAM, self.week.before)
        if row := filing.find():
            yield LastRetro(**dict(self._issue(row)), comments=len(filing.comments_by_people(row)))


def _run_of(row: Json) -> Run | None:
    """A run that is still queued has no time, and so belongs to no week."""
    at = _time(row.get("started_at")) or _time(row.get("completed_at"))
    workflow = row["path"].partition("@")[0]
    if at is None:
        return None
    return Run(
        ref=str(row["id"]), title=workflow, url=row["html_url"], at=at, conclusion=row.get("conclusion") or ""
    )


def _job_of(row: Json) -> Run | None:
    at = _time(row["run_started_at"])
    if at is None:
        return None
    return Run(ref=row["name"], title=row["workflow_id"], url=row["url"], at=at, conclusion=row["status"])


def _runs_from_jobs(jobs: list[Run]) -> Iterator[Run]:
    """A job that was run again counts by its last attempt."""
    by_run: dict[str, dict[str, Run]] = {}
    for job in jobs:
        by_run.setdefault(job.url, {}).setdefault(job.ref, job)
    for run in by_run.values():
        results = {job.conclusion for job in run.values()} - {"skipped"}
        conclusion = "failure" if "failure" in results else "success" if results == {"success"} else ""
        yield min(run.values(), key=lambda job: job.at).model_copy(update={"conclusion": conclusion})


def _if_readable[T](source: Callable[[], Iterable[T]]) -> list[T] | None:
    try:
        return list(source())
    except GiteaError, KeyError, ValueError:
        return None
