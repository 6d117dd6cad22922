"""The limiter's arithmetic against a simulated Riot, on a simulated clock."""

import heapq
from itertools import count
from random import Random

import pytest

from resources.riot.quota import LEASE_SECONDS, Quota, Spare

START = 1_800_000_000.0


def simulate(limits, requests, latency, *, used=0, workers=48):
    """Returns the number of 429s, and when each request reached Riot."""
    quota, order, arrivals, throttled = Quota(), count(), [], 0
    windows = {seconds: [START + seconds / 2, min(used, limit - 1)] for seconds, limit in limits.items()}
    events = [(START, next(order), "ask", None, None) for _ in range(workers)]
    while events:
        now, ticket, step, flight, headers = heapq.heappop(events)
        if step == "ask" and requests:
            wait = quota.take(str(ticket), "match", now)
            requests -= not wait
            later = (now + max(wait, 1e-3), "ask") if wait else (now + latency(), "arrive")
            heapq.heappush(events, (later[0], next(order), later[1], str(ticket), None))
        elif step == "arrive":
            for seconds, window in windows.items():
                window[:] = (
                    [now + seconds, 1] if now >= window[0] or not window[1] else [window[0], window[1] + 1]
                )
            throttled += any(window[1] > limits[seconds] for seconds, window in windows.items())
            arrivals.append(now)
            headers = {
                "x-app-rate-limit": ",".join(f"{limit}:{seconds}" for seconds, limit in limits.items()),
                "x-app-rate-limit-count": ",".join(f"{w[1]}:{seconds}" for seconds, w in windows.items()),
            }
            heapq.heappush(events, (now + latency(), next(order), "answer", flight, headers))
        elif step == "answer":
            quota.settle(flight, headers, now, served=True)
            heapq.heappush(events, (now, next(order), "ask", None, None))
    return throttled, arrivals


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("limits", "window"), [({1: 20, 120: 100}, 120), ({10: 500, 600: 30000}, 10)])
def test_from_a_cold_start_with_jitter_the_quota_is_used_and_never_passed(limits, window, seed):
    rng, limit = Random(seed), limits[window]
    throttled, arrivals = simulate(limits, 5 * limit + 1, lambda: rng.uniform(0.005, 0.2))
    assert throttled == 0
    assert 5 * window / (arrivals[-1] - arrivals[0]) >= 0.95


@pytest.mark.parametrize("used", [5, 19, 60, 99])
def test_what_another_program_used_is_left_out(used):
    rng = Random(used)
    throttled, arrivals = simulate({1: 20, 120: 100}, 250, lambda: rng.uniform(0.005, 0.4), used=used)
    assert throttled == 0
    assert sum(at < START + 60 for at in arrivals) == 100 - used


def test_a_dead_process_gives_its_place_back():
    quota = Quota()
    assert quota.take("dead", "match", START) == 0
    assert quota.take("next", "match", START + 1) > 0
    assert quota.take("next", "match", START + LEASE_SECONDS + 1) == 0


def test_a_full_method_holds_up_no_other():
    quota = Quota()
    quota.take("first", "match", START)
    quota.settle("first", {"x-app-rate-limit": "20:1", "x-method-rate-limit": "1:10"}, START)
    assert quota.take("second", "match", START) == pytest.approx(10, abs=0.1)
    assert quota.take("third", "list", START) == 0


@pytest.mark.parametrize(("players", "places"), [(1, 20), (30, 10), (40, 0), (500, 0)])
def test_spare_quota_leaves_room_for_every_poll_and_a_review(players, places):
    quota, headers = Quota(), {"x-app-rate-limit": "100:120", "x-method-rate-limit": "2000:10"}
    quota.take("first", "match", START - 200)
    quota.settle("first", headers, START - 200)
    taken = 0
    while not quota.take("older", "match", START, Spare(0.4, players / 120)):
        quota.settle("older", headers, START)
        taken += 1
    assert taken == places
    for _ in range(min(players, 40)):
        assert quota.is_within(0.4, "list", START)
        quota.take("poll", "list", START)
        quota.settle("poll", headers, START)
    for _ in range(60):
        assert quota.take("review", "match", START) == 0
        quota.settle("review", headers, START)
