"""Filing makes one Gitea issue a week, even when it is repeated or several runs try at once."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from resources.gitea import Gitea, GiteaError, Json, NoAnswer
from resources.messages import LANGS, Lang, Message, say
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

    def titles(self, week: str) -> set[str]:
        """The issue may have been filed in any language."""
        return {self.title(week).of(lang) for lang in LANGS}

    @property
    def heading(self) -> Message:
        return say(f"retro-{self.name}_heading")

    def section(self, markdown: str, lang: Lang) -> str:
        return f"## {self.heading.of(lang)}\n\n{markdown}\n"


TEAM, TRAINING = RetroKind("team", "weekly-retro"), RetroKind("training", "training-retro")


def is_a_retro(title: str) -> bool:
    week = re.search(r"\d{4}-W\d\d$", title.strip())
    return week is not None and any(title.strip() in kind.titles(week[0]) for kind in (TEAM, TRAINING))


@dataclass(frozen=True)
class Filing:
    gitea: Gitea
    settings: Settings
    kind: RetroKind
    week: Week

    def find(self) -> Json | None:
        """Titles are compared here: Gitea's search lags, and an unknown label's filter matches anything."""
        titles = self.kind.titles(self.week.key)
        rows = self.gitea.all_rows(
            "/issues", type="issues", state="all", since=self.week.before.start.isoformat()
        )
        ours = (row for row in rows if row["title"].strip() in titles and not row.get("pull_request"))
        return min(ours, key=lambda row: int(row["number"]), default=None)

    def comments_by_people(self, issue: Json) -> list[Json]:
        rows = self._comments(issue)
        warnings = self._own_warnings(rows)
        return [row for row in rows if row not in warnings and not is_bot(row["user"], self.settings)]

    def _comments(self, issue: Json) -> list[Json]:
        # Gitea does not page this list: every page is the whole of it.
        return self.gitea.get(f"/issues/{issue['number']}/comments") or []

    def _own_warnings(self, comments: list[Json]) -> list[Json]:
        marked = [row for row in comments if row["body"].startswith(WARNING_MARK)]
        login = self.gitea.own_login() if marked else None
        return [row for row in marked if login in (None, row["user"]["login"])]

    def action_for(self, issue: Json | None) -> Action:
        if issue is None:
            return "CREATE"
        lines = {line.strip() for line in FENCED.sub("", issue["body"] or "").splitlines()}
        if any(f"## {self.kind.heading.of(lang)}" in lines for lang in LANGS):
            return "NOOP"
        return "WARNING" if self.comments_by_people(issue) else "REPAIR"

    def carry_out(self, action: Action, issue: Json | None, body: str) -> tuple[Action, int]:
        """Returns the action that was finally taken, and the issue's number."""
        if issue is None:
            return self._create(body)
        path = f"/issues/{issue['number']}"
        if action == "REPAIR":
            self.gitea.send("PATCH", path, {"body": body})
        elif action == "WARNING" and not self._own_warnings(self._comments(issue)):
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
        """Removes our duplicate of another installation's issue. Only an administrator may delete one."""
        with suppress(GiteaError):
            self.gitea.send("DELETE", f"/issues/{number}")
            return
        self.gitea.send("DELETE", f"/issues/{number}/labels")
        note = say("retro-duplicate", first=first).of(self.settings.review_lang)
        self.gitea.send("PATCH", f"/issues/{number}", {"title": note, "body": note, "state": "closed"})

    def _label(self) -> int:
        """An issue takes label ids, and silently drops any that is unknown."""
        ids = [row["id"] for row in self.gitea.all_rows("/labels") if row["name"] == self.kind.label]
        new = {"name": self.kind.label, "color": LABEL_COLOUR}
        return int(min(ids) if ids else self.gitea.send("POST", "/labels", new)["id"])
