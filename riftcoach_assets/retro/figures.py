"""A week's figures: a pure function of what was collected."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import numpy as np

from riftcoach_assets.retro.activity import Activity, Commit, Issue, Item, Pull, Run
from riftcoach_assets.retro.week import Week

STALE_AFTER = timedelta(days=30)
DECIDED = ("success", "failure")


@dataclass(frozen=True)
class FigureGroup:
    figures: dict[str, float | None]
    """A figure is None when there was nothing to take a median or a rate of."""
    outliers: dict[str, Sequence[Item]] = field(default_factory=dict)
    """Each list has its worst item first."""


def figure_groups(activity: Activity, week: Week) -> dict[str, FigureGroup | None]:
    return {
        "commits": None if activity.commits is None else _commits(activity.commits, week),
        "pulls": None if activity.pulls is None else _pulls(_by_people(activity.pulls), week),
        "issues": None if activity.issues is None else _issues(_by_people(activity.issues), week),
        "runs": None if activity.runs is None else _runs(activity.runs, week),
        "branches": None if activity.branches is None else _branches(activity.branches, week),
        "learnings": None if activity.learnings is None else _learnings(activity.learnings, week),
    }


def _by_people[AnyItem: Item](items: Sequence[AnyItem]) -> list[AnyItem]:
    """Leaves out what bots made, and puts the oldest first."""
    return sorted(
        (item for item in items if not item.by_bot), key=lambda item: (item.at, len(item.ref), item.ref)
    )


def _open_at_the_end(issue: Issue, week: Week) -> bool:
    return issue.at < week.end and (issue.closed_at is None or issue.closed_at >= week.end)


def _hours(start: datetime, end: datetime | None) -> float:
    return ((end or start) - start) / timedelta(hours=1)


def _percentile(hours: Sequence[float], percent: int) -> float | None:
    return float(np.percentile(hours, percent)) if hours else None


def _commits(commits: Sequence[Commit], week: Week) -> FigureGroup:
    made = [commit for commit in commits if commit.at in week]
    people = _by_people(made)
    return FigureGroup(
        {
            "commits": len(people),
            "authors": len({c.author for c in people}),
            "bot_commits": len(made) - len(people),
        },
        {"reverts": [commit for commit in people if commit.title.lower().startswith("revert")]},
    )


def _pulls(pulls: Sequence[Pull], week: Week) -> FigureGroup:
    merged = [pull for pull in pulls if pull.merged_at in week]
    reviewed = [pull for pull in pulls if pull.first_review_at in week]
    waiting = [pull for pull in pulls if _open_at_the_end(pull, week) and not pull.is_draft]
    unreviewed = [
        p for p in merged if not (p.first_review_at and p.merged_at and p.first_review_at <= p.merged_at)
    ]
    review_hours = [_hours(pull.at, pull.first_review_at) for pull in reviewed]
    merge_hours = [_hours(pull.at, pull.merged_at) for pull in merged]
    return FigureGroup(
        {
            "pulls_opened": sum(pull.at in week for pull in pulls),
            "merged": len(merged),
            "waiting": len(waiting),
            "unreviewed": len(unreviewed),
            "review_hours_median": _percentile(review_hours, 50),
            "review_hours_p90": _percentile(review_hours, 90),
            "merge_hours_median": _percentile(merge_hours, 50),
            "merge_hours_p90": _percentile(merge_hours, 90),
        },
        {
            "waiting": waiting,
            "unreviewed": unreviewed,
            "slowest_review": sorted(reviewed, key=lambda pull: -_hours(pull.at, pull.first_review_at))[:1],
            "slowest_merge": sorted(merged, key=lambda pull: -_hours(pull.at, pull.merged_at))[:1],
        },
    )


def _issues(issues: Sequence[Issue], week: Week) -> FigureGroup:
    still_open = [issue for issue in issues if _open_at_the_end(issue, week)]
    return FigureGroup(
        {
            "issues_opened": sum(issue.at in week for issue in issues),
            "issues_closed": sum(issue.closed_at in week for issue in issues),
            "issues_open": len(still_open),
        },
        {"oldest_issues": still_open},
    )


def _runs(runs: Sequence[Run], week: Week) -> FigureGroup:
    started = sorted((run for run in runs if run.at in week), key=lambda run: run.at)
    decided = [run for run in started if run.conclusion in DECIDED]
    failed = [run for run in decided if run.conclusion == "failure"]
    latest = {run.title: run for run in failed}
    failing = [
        Item(ref=workflow, title=f"×{count}", url=latest[workflow].url, at=latest[workflow].at)
        for workflow, count in Counter(run.title for run in failed).most_common()
    ]
    rate = len(failed) / len(decided) if decided else None
    figures = {"runs": len(started), "failed_runs": len(failed), "failure_rate": rate}
    return FigureGroup(figures, {"failing": failing})


def _branches(branches: Sequence[Item], week: Week) -> FigureGroup:
    stale = [branch for branch in _by_people(branches) if branch.at < week.end - STALE_AFTER]
    return FigureGroup({"stale": len(stale)}, {"stale": stale})


def _learnings(files: Sequence[Item], week: Week) -> FigureGroup:
    # A merge commit shows its branch's files as added again, so only the first addition counts.
    first_added = {file.ref: file for file in reversed(_by_people(files))}
    added = [file for file in first_added.values() if file.at in week][::-1]
    return FigureGroup({"learnings": len(added)}, {"learnings": added})
