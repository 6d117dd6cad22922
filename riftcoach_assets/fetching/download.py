"""Fetching the matches and timelines that the archive lacks, many at once, and keeping them as they come."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from queue import SimpleQueue

import polars as pl

from resources.home import Home, Progress
from resources.messages import say
from resources.riot import (
    NotFound,
    RequestFailed,
    RiotClient,
    TimelinesRefused,
    Withheld,
    is_mainland,
    platform_of,
)
from resources.riot.transport import CONNECTIONS, FAILING_REQUESTS
from riftcoach_assets.fetching.selection import UnavailableReason
from riftcoach_assets.lake.archive import Reply, archive, archived
from riftcoach_assets.lake.building import mend_timelines, with_flawed_timelines
from riftcoach_assets.matches.decode import BadReply, NeverStarted, decode_reply
from riftcoach_assets.matches.replies import SOURCE_RANKS, Match, Timeline

# Replies are archived this often, which bounds the memory held and the work lost if the process dies.
BATCH_SECONDS = 1.0
# An export holds what Riot would send. A game saved from the client holds less, or other PUUIDs.
RANK_NOT_FETCHED = SOURCE_RANKS["export"]


class Downloads:
    """One review's downloads. Nothing is asked for twice, and what failed is left for the next review."""

    def __init__(
        self, riot: RiotClient, puuid: str, platform: str, home: Home, *, quiet: bool = False
    ) -> None:
        self._riot, self._puuid, self._platform, self._lake = riot, puuid, platform, home.lake
        self._progress: Progress = (lambda _: None) if quiet else home.progress
        self._allow_generated = home.settings.allow_generated
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._stored: set[str] = set()
        self._flawed: set[str] = set()
        # Games saved from the client that Riot does not send, such as most custom games.
        self._not_served: set[str] = set()
        self._refetched_timelines: list[Reply] = []
        self._saw_403 = False
        self.server_errors: list[RequestFailed] = []
        self.fetched: set[str] = set()
        self.matches_fetched: set[str] = set()
        self.timelines_refused: set[str] = set()
        self.unavailable: dict[str, UnavailableReason] = {}

    def fetch(self, match_ids: Sequence[str], *, timelines: bool) -> None:
        stored = archived(self._lake, match_ids)
        self._stored = set(stored.filter("has_match")["match_id"])
        has_match, has_timeline = (
            set(stored.filter(pl.col(rank) >= RANK_NOT_FETCHED)["match_id"])
            for rank in ("match_rank", "timeline_rank")
        )
        self._flawed = with_flawed_timelines(self._lake, match_ids) & has_timeline if timelines else set()
        has_timeline -= self._flawed
        self._not_served |= {match_id for match_id in self._stored if is_mainland(platform_of(match_id))}
        jobs = [
            (match_id, match_id not in has_match, timelines and match_id not in has_timeline)
            for match_id in match_ids
            if match_id not in self.unavailable and match_id not in self._not_served
        ]
        if jobs := [job for job in jobs if any(job[1:])]:
            self._run(jobs)
            mend_timelines(self._lake, self._refetched_timelines)
            self._check_key()
        # One broken game is reported with the review. More would make an outage look like a short history.
        failed = [match_id for match_id in match_ids if self.unavailable.get(match_id) == "failed"]
        nothing_left = failed and all(match_id in self.unavailable for match_id in match_ids)
        if nothing_left or len(self.server_errors) >= FAILING_REQUESTS:
            raise self.server_errors[0]

    def _check_key(self) -> None:
        """Riot answers 403 both for a withheld game and for an expired key. One more request tells which."""
        if self._saw_403:
            self._saw_403 = False
            self._riot.match_ids(self._puuid, self._platform, 1)
        if len(self.timelines_refused) >= FAILING_REQUESTS:
            raise TimelinesRefused
        if self.timelines_refused:
            self._progress(say("fetch-timelines_refused"))

    def _run(self, jobs: Sequence[tuple[str, bool, bool]]) -> None:
        pool = ThreadPoolExecutor(CONNECTIONS)
        try:
            self._progress(say("fetch-fetching", done=0, total=len(jobs)))
            pending = {pool.submit(self._fetch_game, *job) for job in jobs}
            while pending:
                finished, pending = wait(pending, BATCH_SECONDS, FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                self._archive_replies()
                if finished:
                    self._progress(say("fetch-fetching", done=len(jobs) - len(pending), total=len(jobs)))
        except BaseException:
            self._riot.cancel()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
            self._archive_replies()

    def _archive_replies(self) -> None:
        if replies := [self._replies.get() for _ in range(self._replies.qsize())]:
            try:
                archive(self._lake, replies, allow_generated=self._allow_generated)
            except KeyboardInterrupt:
                # Ctrl-C in the middle of a commit: the last batch takes these too.
                for reply in replies:
                    self._replies.put(reply)
                raise

    def _fetch_game(self, match_id: str, match: bool, timeline: bool) -> None:
        if match and (reason := self._fetch_reply(match_id, self._riot.match, Match)):
            if match_id in self._stored:
                self._not_served.add(match_id)
            else:
                self.unavailable[match_id] = reason
        # A game can be reviewed without its timeline, and the tables say that it is missing.
        elif timeline and self._fetch_reply(match_id, self._riot.timeline, Timeline) == "withheld":
            self.timelines_refused.add(match_id)

    def _fetch_reply(
        self, match_id: str, request: Callable[[str, str], bytes], kind: type[Match | Timeline]
    ) -> UnavailableReason | None:
        try:
            body = request(match_id, self._platform)
            reply = decode_reply(body)
        except NotFound:
            return "gone"
        except Withheld:
            self._saw_403 = True
            return "withheld"
        except RequestFailed as error:
            self.server_errors.append(error)
            return "failed"
        except NeverStarted:
            return "never_started"
        except BadReply:
            return "unreadable"
        if not isinstance(reply, kind) or reply.match_id != match_id:
            return "unreadable"
        if kind is Match:
            self.matches_fetched.add(match_id)
        if kind is Timeline and match_id in self._flawed:
            self._refetched_timelines.append(Reply(body, reply))
        else:
            self._replies.put(body)
        self.fetched.add(match_id)
        return None
