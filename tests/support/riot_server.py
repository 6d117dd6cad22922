"""A loopback Riot API that replays any games and enforces Riot's fixed-window limits on each route."""

import hashlib
import json
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

KEY = "RGAPI-0a1b2c3d-loopback-only"
DEVELOPMENT = "20:1,100:120"
PRODUCTION = "500:10,30000:600"

# Written apart from the product's table, so that a mistake there shows.
REGIONS = {
    "americas": "na1 br1 la1 la2",
    "europe": "euw1 eun1 tr1 ru me1",
    "asia": "kr jp1",
    "sea": "oc1 sg2 tw2 vn2 ph2 th2",
}
ENDPOINTS = {
    "account": r"/riot/account/v1/accounts/by-riot-id/([^/]+)/([^/]+)",
    "account_by_puuid": r"/riot/account/v1/accounts/by-puuid/([^/]+)",
    "region": r"/riot/account/v1/region/by-game/lol/by-puuid/([^/]+)",
    "list": r"/lol/match/v5/matches/by-puuid/([^/]+)/ids",
    "match": r"/lol/match/v5/matches/([^/]+)",
    "timeline": r"/lol/match/v5/matches/([^/]+)/timeline",
    "league": r"/lol/league/v4/entries/by-puuid/([^/]+)",
}
ACCOUNT_METHODS = {"account", "account_by_puuid", "region"}
PUUID_METHODS = {"account_by_puuid", "region", "list", "league"}


class Request(NamedTuple):
    route: str
    method: str
    path: str
    query: dict
    status: int
    at: float


class Game(NamedTuple):
    match: bytes
    timeline: bytes | None
    queue_id: int
    started_ms: int
    puuids: list


@dataclass
class Fault:
    method: str | None
    status: int
    body: bytes
    headers: dict
    containing: str
    times: float
    after: int


@dataclass
class Window:
    closes: float = 0
    used: int = 0


def as_bytes(reply):
    return reply if reply is None or isinstance(reply, bytes) else json.dumps(reply).encode()


def refusal(status, message):
    return status, as_bytes({"status": {"message": message, "status_code": status}})


def games_in(folder):
    """The games of a folder that holds matches/ and timelines/."""
    for match in sorted((folder / "matches").glob("*.json")):
        timeline = folder / "timelines" / match.name
        yield match.read_bytes(), timeline.read_bytes() if timeline.exists() else None


def route_of(match_id):
    platform = match_id.partition("_")[0].lower()
    return next((route for route, platforms in REGIONS.items() if platform in platforms.split()), "americas")


@dataclass
class RiotServer:
    """`with RiotServer(games) as server`, where a game is (match, timeline or None), as bytes or dicts."""

    games: object = ()
    app_limits: str = PRODUCTION
    method_limits: str = "2000:10"
    latency: float | Callable[[], float] = 0
    """Seconds a round trip, half each way. A function is called for each way."""
    key: str = KEY
    league: list = field(default_factory=list)
    """The league-v4 reply, for every player."""

    def __post_init__(self):
        self.requests, self.faults = [], []
        self.names, self.platforms = {}, {}
        self._games, self._windows, self._seen, self._salt = {}, {}, {}, ""
        self._lock = threading.Lock()
        self.add(self.games)

    def __enter__(self):
        self._http = Listener(("127.0.0.1", 0), Handler)
        self._http.riot = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/{{route}}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()

    def add(self, games):
        for match, timeline in games:
            parsed = json.loads(match) if isinstance(match, bytes) else match
            info, match_id = parsed["info"], parsed["metadata"]["matchId"]
            started = info.get("gameStartTimestamp") or info.get("gameCreation", 0)
            puuids = [player["puuid"] for player in info["participants"]]
            with self._lock:
                self._games[match_id] = Game(
                    as_bytes(match), as_bytes(timeline), info["queueId"], started, puuids
                )
                for puuid, player in zip(puuids, info["participants"], strict=True):
                    if started >= self._seen.get(puuid, 0):
                        self._seen[puuid] = started
                        self.platforms[puuid] = match_id.partition("_")[0].lower()
                        if player.get("riotIdGameName"):
                            self.names[puuid] = f"{player['riotIdGameName']}#{player['riotIdTagline']}"

    def puuid(self, riot_id):
        """The PUUID that the games were added with. `names[puuid] = "New#ID"` renames an account."""
        holders = [puuid for puuid, name in self.names.items() if name.casefold() == riot_id.casefold()]
        return max(holders, key=lambda puuid: self._seen.get(puuid, 0), default=None)

    def rekey(self):
        """Change every PUUID, as a key of another project does."""
        self._salt += "+"

    def encrypted(self, puuid):
        if not self._salt or puuid == "BOT":
            return puuid
        return hashlib.sha512((self._salt + puuid).encode()).hexdigest()[:78]

    def fail(self, method, status, body=None, *, headers=None, containing="", times=float("inf"), after=0):
        """Answer `method` (None for all) like this, where the URL holds `containing`. Status 0 hangs up."""
        body = (
            refusal(status, body or "Injected")[1]
            if body is None or isinstance(body, str)
            else as_bytes(body)
        )
        self.faults.append(Fault(method, status, body, headers or {}, containing, times, after))

    def spend(self, route, requests):
        """Use up quota, as another program with the same key would."""
        with self._lock:
            for _ in range(requests):
                self._count(route, "other")

    def calls(self, method):
        return [request for request in self.requests if request.method == method]

    @property
    def throttled(self):
        return [request for request in self.requests if request.status == 429]

    def delay(self):
        if seconds := self.latency() if callable(self.latency) else self.latency:
            time.sleep(seconds / 2)

    def answer(self, target, key):
        url = urlsplit(target)
        route, _, rest = url.path[1:].partition("/")
        path, query = f"/{rest}", dict(parse_qsl(url.query))
        found = ((method, re.fullmatch(pattern, path)) for method, pattern in ENDPOINTS.items())
        method, parts = next(((m, [*map(unquote, hit.groups())]) for m, hit in found if hit), ("unknown", []))
        with self._lock:
            headers = self._count(route, method) if key == self.key else {}
            if key != self.key:
                status, body = refusal(401, "Unknown apikey")
            elif "Retry-After" in headers:
                status, body = refusal(429, "Rate limit exceeded")
            elif fault := self._fault(method, target):
                status, body, headers = fault.status, fault.body, headers | fault.headers
            else:
                status, body = self._serve(route, method, parts, query)
            self.requests.append(Request(route, method, path, query, status, time.monotonic()))
        return status, headers, body

    def _count(self, route, method):
        now, headers = time.monotonic(), {}
        for kind, header, scope, limits in (
            ("application", "X-App-Rate-Limit", "", self.app_limits),
            ("method", "X-Method-Rate-Limit", method, self.method_limits),
        ):
            counts = []
            for limit, seconds in (map(int, pair.split(":")) for pair in limits.split(",")):
                window = self._windows.setdefault((route, scope, seconds), Window())
                if now >= window.closes:
                    window.closes, window.used = now + seconds, 0
                window.used += 1
                counts.append(f"{window.used}:{seconds}")
                if window.used > limit:
                    headers |= {"Retry-After": str(int(window.closes - now) + 1), "X-Rate-Limit-Type": kind}
            headers |= {header: limits, f"{header}-Count": ",".join(counts)}
        return headers

    def _fault(self, method, target):
        for fault in self.faults:
            if fault.method in (None, method) and fault.containing in target and fault.times > 0:
                fault.after -= 1
                if fault.after < 0:
                    fault.times -= 1
                    return fault
        return None

    def _serve(self, route, method, parts, query):
        routes = {"americas", "asia", "europe"} if method in ACCOUNT_METHODS else REGIONS
        if method == "unknown" or (route in routes) == (method == "league"):
            return refusal(403, "Forbidden")
        if method in PUUID_METHODS:
            parts = [puuid for puuid in {*self._seen, *self.names} if self.encrypted(puuid) == parts[0]]
            if not parts:
                return refusal(400, "Bad Request - Exception decrypting the PUUID")
        reply = getattr(self, f"_{method}")(route, query, *parts)
        return refusal(404, "Data not found") if reply is None else (200, as_bytes(reply))

    def _account(self, route, query, name, tag):
        return self._account_by_puuid(route, query, self.puuid(f"{name}#{tag}"))

    def _account_by_puuid(self, route, query, puuid):
        if puuid not in self.names:
            return None
        name, _, tag = self.names[puuid].partition("#")
        return {"puuid": self.encrypted(puuid), "gameName": name, "tagLine": tag}

    def _region(self, route, query, puuid):
        return {"puuid": self.encrypted(puuid), "game": "lol", "region": self.platforms.get(puuid, "na1")}

    def _list(self, route, query, puuid):
        start, count = int(query.get("start", 0)), min(int(query.get("count", 20)), 100)
        listed = [
            (game.started_ms, match_id)
            for match_id, game in self._games.items()
            if puuid in game.puuids
            and route_of(match_id) == route
            and game.queue_id == int(query.get("queue", game.queue_id))
            and int(query.get("startTime", 0)) <= game.started_ms // 1000 <= int(query.get("endTime", 2**40))
        ]
        return [match_id for _, match_id in sorted(listed, reverse=True)][start : start + count]

    def _match(self, route, query, match_id, part="match"):
        game = self._games.get(match_id)
        body = getattr(game, part) if game and route_of(match_id) == route else None
        if body and self._salt:
            for puuid in game.puuids:
                body = body.replace(f'"{puuid}"'.encode(), f'"{self.encrypted(puuid)}"'.encode())
        return body

    def _timeline(self, route, query, match_id):
        return self._match(route, query, match_id, "timeline")

    def _league(self, route, query, puuid):
        return self.league


class Listener(ThreadingHTTPServer):
    request_queue_size = 256


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        riot = self.server.riot
        riot.delay()
        status, headers, body = riot.answer(self.path, self.headers.get("X-Riot-Token"))
        riot.delay()
        if not status:
            self.close_connection = True
            return
        self.send_response_only(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(body),
            **headers,
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
