"""A real Gitea on loopback, and a repository on it whose history a test builds."""

import base64
import os
import shlex
import shutil
import sqlite3
import subprocess
import tempfile
import uuid
from contextlib import closing, suppress
from itertools import count, takewhile
from pathlib import Path

import httpx
import pytest

from tests.support.processes import eventually, free_port, running
from tests.support.shared_fixtures import require_program

# The least that the docs say will do, and a token for each person.
SCOPES = {"retro-bot": "write:issue,read:repository,read:user", "ann": "all", "bob": "all", "renovate": "all"}
CONFIG = """RUN_MODE = prod
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = {folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
DISABLE_GIT_HOOKS = true
[cron.update_checker]
ENABLED = false
[api]
MAX_RESPONSE_ITEMS = 5
[git]
COMMITS_RANGE_SIZE = 5
[git.config]
core.hooksPath = {folder}/hooks
[log]
LEVEL = Error
"""
# Each of Gitea's hooks starts the whole program again. This one records a push, and no test needs the others.
POST_RECEIVE = """#!/bin/sh
[ "$GITEA_INTERNAL_PUSH" = true ] || exec {gitea} hook post-receive
"""
# Gitea's background checks of a new pull request stamp `merged_unix`, at times after a test has dated it.
KEEP_MERGE_TIME = """CREATE TRIGGER keep_merge_time AFTER UPDATE OF merged_unix ON pull_request
WHEN old.has_merged BEGIN UPDATE pull_request SET merged_unix = old.merged_unix WHERE id = old.id; END"""


@pytest.fixture(scope="session")
def gitea_server():
    program, port = require_program("gitea"), free_port()
    require_program("git")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "app.ini").write_text(CONFIG.format(folder=folder, port=port))
        options = {
            "cwd": folder,
            "env": {"PATH": "/usr/bin:/bin:/usr/local/bin", "HOME": name, "USER": "gitea"},
        }
        if os.geteuid() == 0:
            # Gitea refuses to run as root, and nobody else may be able to reach the program where it is.
            program = shutil.copy(program, folder)
            for path in (folder, folder / "app.ini"):
                shutil.chown(path, "nobody")
            options["user"] = "nobody"
        gitea = [program, "--config", str(folder / "app.ini")]
        hook = folder / "hooks/post-receive"
        hook.parent.mkdir()
        hook.write_text(POST_RECEIVE.format(gitea=shlex.join(gitea)))
        hook.chmod(0o755)
        subprocess.run([*gitea, "migrate"], check=True, capture_output=True, **options)
        with closing(sqlite3.connect(folder / "gitea.db")) as connection:
            connection.execute(KEEP_MERGE_TIME)
        tokens = {}
        for user, scopes in SCOPES.items():
            account = f"--username {user} --email {user}@example.invalid --random-password"
            token = f"--must-change-password=false --access-token --access-token-scopes {scopes}"
            made = subprocess.check_output(
                [*gitea, *f"admin user create {account} {token}".split()], text=True, **options
            )
            tokens[user] = next(line for line in made.splitlines() if "Access token" in line).split()[-1]
        url = f"http://127.0.0.1:{port}"

        def answers():
            with suppress(httpx.TransportError):
                return httpx.get(f"{url}/api/v1/version").is_success

        with running(*gitea, "web", stdout=subprocess.DEVNULL, **options):
            eventually(answers)
            yield url, tokens, folder / "gitea.db"


class Repository:
    def __init__(self, url, tokens, database):
        self.url, self.tokens, self._database, self.name = url, tokens, database, f"ann/{uuid.uuid4().hex}"
        self._http, self._spare = httpx.Client(timeout=60), None
        self.id = self.api(
            "POST", "", root="/user/repos", name=self.name[4:], private=True, default_branch="main"
        )["id"]
        for user in tokens.keys() - {"ann"}:
            self.api("PUT", f"/collaborators/{user}", permission="write")

    def api(self, method, path, user="ann", root=None, **body):
        address = f"{self.url}/api/v1{root or f'/repos/{self.name}'}{path}"
        reply = self._http.request(
            method, address, json=body or None, headers={"Authorization": f"token {self.tokens[user]}"}
        )
        assert reply.is_success, (reply.status_code, reply.text)
        return reply.json() if reply.content else None

    def sql(self, statement, *values):
        """For what the API cannot do: date things in the past, and finish a run with no runner."""
        with closing(sqlite3.connect(self._database, timeout=30)) as connection, connection:
            return connection.execute(statement, values).lastrowid

    def insert(self, table, **row):
        columns = ", ".join(f'"{column}"' for column in row)
        return self.sql(
            f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(row))})", *row.values()
        )

    def commit(self, path, at, user="ann", message="Work", **branch):
        who, dates = (
            {"name": user, "email": f"{user}@example.invalid"},
            dict.fromkeys(("author", "committer"), at.isoformat()),
        )
        content = base64.b64encode(path.encode()).decode()
        self.api(
            "POST",
            f"/contents/{path}",
            user,
            content=content,
            message=message,
            author=who,
            committer=who,
            dates=dates,
            **branch,
        )

    def dated(self, number, opened, closed=None):
        times = int(opened.timestamp()), int(closed.timestamp()) if closed else 0, bool(closed)
        where = 'WHERE repo_id = ? AND "index" = ?'
        self.sql(
            f"UPDATE issue SET created_unix = ?, closed_unix = ?, is_closed = ? {where}",
            *times,
            self.id,
            number,
        )

    def issue(self, title, opened=None, closed=None, user="ann", body=""):
        number = self.api("POST", "/issues", user, title=title, body=body)["number"]
        if opened:
            self.dated(number, opened, closed)
        return number

    def pull(self, title, opened, reviewed=None, merged=None, user="ann", reviewer="bob"):
        # A branch can be proposed again once its pull request is closed.
        branch = self._spare or uuid.uuid4().hex
        if not self._spare:
            self.commit(branch, opened, user, new_branch=branch)
        self._spare = branch if merged else None
        pull = self.api("POST", "/pulls", user, title=title, head=branch, base="main")
        if reviewed:
            review = self.api(
                "POST", f"/pulls/{pull['number']}/reviews", reviewer, event="COMMENT", body="Read"
            )
            self.sql(
                "UPDATE review SET created_unix = ? WHERE id = ?", int(reviewed.timestamp()), review["id"]
            )
        if merged:
            merging = "has_merged = 1, merger_id = 1, merged_commit_id = ?, merged_unix = ?"
            self.sql(
                f"UPDATE pull_request SET {merging} WHERE id = ?",
                pull["head"]["sha"],
                int(merged.timestamp()),
                pull["id"],
            )
        self.dated(pull["number"], opened, merged)
        return pull["number"]

    def run(self, number, workflow, at, status):
        """Status 1 is success, 2 failure and 3 cancelled."""
        same = {
            "repo_id": self.id,
            "owner_id": 2,
            "started": int(at.timestamp()),
            "stopped": int(at.timestamp()),
        }
        trigger = {"workflow_id": workflow, "ref": "refs/heads/main", "trigger_user_id": 2}
        run = self.insert("action_run", **same, **trigger, index=number, status=status)
        for name, result in (("lint", 1), ("test", status)):
            job = self.insert("action_run_job", **same, run_id=run, name=name, status=result)
            self.insert("action_task", **same, job_id=job, status=result, token_hash=uuid.uuid4().hex)

    def configure(self, monkeypatch):
        monkeypatch.setenv("GITEA_URL", self.url)
        monkeypatch.setenv("GITEA_TOKEN", self.tokens["retro-bot"])
        monkeypatch.setenv("GITEA_REPO", self.name)
        return self

    def retros(self):
        pages = (self.api("GET", f"/issues?state=all&type=issues&page={page}") for page in count(1))
        return [row for page in takewhile(bool, pages) for row in page if "-W" in row["title"]]


@pytest.fixture
def repository(gitea_server, isolated, monkeypatch):
    return Repository(*gitea_server).configure(monkeypatch)
