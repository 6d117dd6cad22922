"""One Gitea issue a week, however often and however many at once try to file it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from resources.gitea import Gitea, GiteaError, Json, NoAnswer
from resources.messages import LANGS, Message, say
from resources.settings import Settings
from riftcoach_assets.retro.activity import is_bot
from riftcoach_assets.retro.week import Week

Action = Literal["CREATE", "NOOP", "REPAIR", "WARNING"]
WARNING_MARK = "<!-- riftcoach:frozen -->"
LABEL_COLOUR = "#2458c6"
FENCED = re.compile(r"^ {0,3}(```|~~~).*?^ {0,3}\1", re.MULTILINE | re.DOTALL)


class RetroKind(NamedTuple):
    name: str
    label: str

    def title(self, week: str) -> Message:
        return say(f"retro-{self.name}_title", week=week)

    @property
    def heading(self) -> Message:
        return say(f"retro-{self.name}_heading")


TEAM, TRAINING = RetroKind("team", "weekly-retro"), RetroKind("training", "training-retro")


def is_a_retro(title: str) -> bool:
    week = re.search(r"\d{4}-W\d\d$", title.strip())
    return bool(week) and any(
        title.strip() == kind.title(week[0] if week else "").of(lang)
        for kind in (TEAM, TRAINING)
        for lang in LANGS
    )


class Comments(NamedTuple):
    by_people: list[Json]
    warned: bool


@dataclass(frozen=True)
class Filing:
    gitea: Gitea
    settings: Settings
    kind: RetroKind
    week: Week

    def find(self) -> Json | None:
        """By title, here: Gitea's search lags, and its filter for an unknown label matches everything."""
        titles = {self.kind.title(self.week.key).of(lang) for lang in LANGS}
        rows = self.gitea.every(
            "/issues", type="issues", state="all", since=self.week.before.start.isoformat()
        )
        ours = (row for row in rows if row["title"].strip() in titles and not row.get("pull_request"))
        return min(ours, key=lambda row: int(row["number"]), default=None)

    def comments(self, issue: Json) -> Comments:
        # This list is not paged: every page is the whole of it.
        rows = self.gitea.get(f"/issues/{issue['number']}/comments") or []
        marked = [row for row in rows if row["body"].startswith(WARNING_MARK)]
        login = self.gitea.own_login() if marked else None
        ours = [row for row in marked if login in (None, row["user"]["login"])]
        return Comments(
            [row for row in rows if row not in ours and not is_bot(row["user"], self.settings)], bool(ours)
        )

    def action_for(self, issue: Json | None) -> Action:
        if issue is None:
            return "CREATE"
        lines = {line.strip() for line in FENCED.sub("", issue["body"] or "").splitlines()}
        if any(f"## {self.kind.heading.of(lang)}" in lines for lang in LANGS):
            return "NOOP"
        return "WARNING" if self.comments(issue).by_people else "REPAIR"

    def body_for(self, issue: Json | None, facts: str, section: str) -> str:
        return f"{(issue['body'] or '').rstrip() if issue else facts.rstrip()}\n\n{section}".lstrip()

    def carry_out(self, action: Action, issue: Json | None, body: str) -> tuple[Action, int]:
        """What was done in the end, and to which issue."""
        if issue is None:
            return self._create(body)
        path = f"/issues/{issue['number']}"
        if action == "REPAIR":
            self.gitea.send("PATCH", path, {"body": body})
        elif action == "WARNING" and not self.comments(issue).warned:
            warning = say("retro-frozen", heading=self.kind.heading).of(self.settings.review_lang)
            self.gitea.send("POST", f"{path}/comments", {"body": f"{WARNING_MARK}\n{warning}"})
        return action, issue["number"]

    def _create(self, body: str) -> tuple[Action, int]:
        new = {
            "title": self.kind.title(self.week.key).of(self.settings.review_lang),
            "body": body,
            "labels": [self._label()],
        }
        try:
            number = self.gitea.send("POST", "/issues", new)["number"]
        except NoAnswer:
            if made := self.find():
                return "CREATE", made["number"]
            raise
        first = self.find()
        if first is None or first["number"] == number:
            return "CREATE", number
        self._withdraw(number, first["number"])
        return "NOOP", first["number"]

    def _withdraw(self, number: int, first: int) -> None:
        """An installation with another database was quicker. Only an administrator may delete an issue."""
        with suppress(GiteaError):
            self.gitea.send("DELETE", f"/issues/{number}")
            return
        self.gitea.send("DELETE", f"/issues/{number}/labels")
        note = say("retro-duplicate", first=first).of(self.settings.review_lang)
        self.gitea.send("PATCH", f"/issues/{number}", {"title": note, "body": note, "state": "closed"})

    def _label(self) -> int:
        """An issue takes label ids, and silently drops any that is unknown."""
        ids = [row["id"] for row in self.gitea.every("/labels") if row["name"] == self.kind.label]
        new = {"name": self.kind.label, "color": LABEL_COLOUR}
        return int(min(ids) if ids else self.gitea.send("POST", "/labels", new)["id"])
