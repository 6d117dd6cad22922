"""Who played which role, where Riot does not say. `benchmarks/roles.py` measures how often it is right."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from riftcoach_assets.matches.packing import STATES
from riftcoach_assets.matches.replies import Participant
from riftcoach_assets.matches.schema import ROLES

# The frames of minutes 2 to 10. Before them teams invade together, and after them lanes break up.
EARLY_MS = range(90_000, 630_000)
FEWEST_POSITIONS = 2
# These three are in units of x + y or y - x.
OUTSIDE_THE_BASES, MID_HALF_WIDTH, SIDE_LANE_FROM = range(7_000, 22_600), 2_500, 5_500
SMITE = 11
SUPPORT_ITEMS = range(3850, 3878)
# Teams sometimes send their bot lane to the top of the map. It is rare, so it has to fit better by this much.
SWAP_COST = 0.5
# A role is given only if every line-up that has the player in another fits worse by this much.
LEAST_MARGIN = 0.2


class Evidence(NamedTuple):
    positions: int
    # The shares of those positions in each lane.
    top: float
    mid: float
    bot: float
    # The player's share of the most that anyone in the team killed.
    minions: float
    monsters: float
    has_smite: bool
    has_support_item: bool


def doubtful_players(team: Sequence[Participant], *, custom: bool) -> list[Participant]:
    """Those whose `teamPosition` is empty, or is a teammate's too."""
    given = Counter(player.team_position for player in team)
    doubtful = [p for p in team if p.team_position not in ROLES or given[p.team_position] > 1]
    # In a matchmade game, a lone gap is Riot's verdict on someone who was away or played no role.
    return doubtful if custom or len(doubtful) > 1 else []


def inferred_roles(
    team: Sequence[Participant], doubtful: Sequence[Participant], states: bytes
) -> dict[int, str]:
    """The roles that the evidence gives to `doubtful`, out of those that the rest of the five leave free."""
    evidence = {player.participant_id: _evidence(player, team, states) for player in team}
    seats = [player.participant_id for player in doubtful]
    sound = {p.team_position or "": p.participant_id for p in team if p.participant_id not in seats}
    scores = {
        roles: _fit(sound | dict(zip(roles, seats, strict=True)), evidence)
        for roles in permutations(role for role in ROLES if role not in sound)
    }
    best = max(scores, key=scores.__getitem__)
    rivals = [roles for roles, score in scores.items() if score > scores[best] - LEAST_MARGIN]
    return {
        seat: best[place]
        for place, seat in enumerate(seats)
        if evidence[seat].positions >= FEWEST_POSITIONS
        and all(roles[place] == best[place] for roles in rivals)
    }


def _fit(line_up: Mapping[str, int], evidence: Mapping[int, Evidence]) -> float:
    """Each piece of evidence is worth up to one."""
    top, jungler, mid, carry, support = (evidence[line_up[role]] for role in ROLES)
    side_lanes = max(top.top + carry.bot + support.bot, top.bot + carry.top + support.top - SWAP_COST)
    farm = top.minions + mid.minions + carry.minions + jungler.monsters
    return side_lanes + mid.mid + farm + jungler.has_smite + support.has_support_item


def _evidence(player: Participant, team: Sequence[Participant], states: bytes) -> Evidence:
    _, columns = STATES.unpack([states])
    is_theirs = columns["participant_id"] == player.participant_id
    places = zip(*(columns[name][is_theirs].tolist() for name in ("timestamp_ms", "x", "y")), strict=True)
    towards_top = [y - x for time, x, y in places if time in EARLY_MS and x + y in OUTSIDE_THE_BASES]
    seen = max(1, len(towards_top))
    return Evidence(
        positions=len(towards_top),
        top=sum(offset > SIDE_LANE_FROM for offset in towards_top) / seen,
        mid=sum(abs(offset) < MID_HALF_WIDTH for offset in towards_top) / seen,
        bot=sum(offset < -SIDE_LANE_FROM for offset in towards_top) / seen,
        minions=player.total_minions_killed / max(1, *(each.total_minions_killed for each in team)),
        monsters=player.neutral_minions_killed / max(1, *(each.neutral_minions_killed for each in team)),
        has_smite=SMITE in (player.summoner1_id, player.summoner2_id),
        has_support_item=any(item in SUPPORT_ITEMS for item in player.items),
    )
