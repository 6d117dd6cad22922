"""The team's games by phase and by lane, and the leads that it threw."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from resources.messages import Message, say
from riftcoach_assets.analysis.diagnosis import PHASE_ENDS
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.patterns import mean_is_clear
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.teams.facts import TeamFacts, TeamGame
from riftcoach_assets.teams.insights.subject import TeamSubject, score, sureness, told, total, which_game

GOLD = METRICS["gold_diff_at_15"]
THROWS_TOLD, FEWEST_IN_A_LANE = 3, 3
# A lane that members filled only now and then is not ranked beside their usual ones.
SHARE_OF_THE_MOST_PLAYED = 0.25


def _signed_points(swings: Sequence[float | None]) -> str | None:
    known = [swing for swing in swings if swing is not None]
    return f"{100 * fmean(known):+z.1f}" if known else None


def _phase_table(subject: TeamSubject) -> Iterator[Block]:
    facts, rows = subject.facts, list[Row]()
    for name in PHASE_ENDS:
        if phases := [(game, course.phases[name]) for game, course in facts.courses if name in course.phases]:
            scores = (
                score(total(getattr(phase, what) for _, phase in phases))
                for what in ("kills", "turrets", "monsters")
            )
            swings = (
                _signed_points([p.swing for game, p in phases if game.win == won]) for won in (True, False)
            )
            rows.append(
                [
                    say(f"diagnosis-phase_{name}").capitalized,
                    None if facts.single_game else str(len(phases)),
                    *scores,
                    *swings,
                ]
            )
    moved = ("moved", "moved") if facts.single_game else ("moved_in_wins", "moved_in_losses")
    for table in table_of(headings("phase", "games", "kills", "objective_tower", "monsters", *moved), rows):
        yield from (table, say("table-team_phases"))


def _lanes(facts: TeamFacts) -> dict[str, list[tuple[TeamGame, str, int]]]:
    """Each role's games in which a member had it, with who that was and their lead."""
    lanes = defaultdict(list)
    for game in facts.games:
        for seat in game.seats:
            if seat.role and seat.gold_diff_at_15 is not None:
                lanes[seat.role].append((game, seat.member, seat.gold_diff_at_15))
    return {role: lanes[role] for role in ROLES if role in lanes}


def _lane_claims(subject: TeamSubject) -> Iterator[Answer]:
    lanes = _lanes(subject.facts)
    leads = {role: [lead for *_, lead in games] for role, games in lanes.items()}
    most = max(map(len, leads.values()), default=0)
    fewest = max(FEWEST_IN_A_LANE, most * SHARE_OF_THE_MOST_PLAYED)
    ranked = sorted(
        (role for role in leads if len(leads[role]) >= fewest), key=lambda role: fmean(leads[role])
    )
    for end, role in (("worst", ranked[0]), ("best", ranked[-1])) if ranked[1:] else ():
        figures = say(
            f"team-{end}_lane",
            standing="ahead" if fmean(leads[role]) > 0 else "behind",
            role=role_name(role),
            gold=GOLD.signed(fmean(leads[role])),
            ahead=sum(lead > 0 for lead in leads[role]),
            count=len(leads[role]),
        )
        sentence = sentences(figures, sureness(is_clear=mean_is_clear(leads[role], len(leads))))
        yield Answer(sentence, [game.match_id for game, *_ in lanes[role]], fmean(leads[role]))


def _lane_table(subject: TeamSubject) -> Iterator[Block]:
    def mean(leads: Sequence[int]) -> str | None:
        return GOLD.signed(fmean(leads)) if leads else None

    rows: list[Row] = [
        [
            role_name(role).capitalized,
            f"{sum(lead > 0 for *_, lead in games)}/{len(games)}",
            mean([lead for *_, lead in games]),
            *(mean([lead for game, _, lead in games if game.win == won]) for won in (True, False)),
            Message.listing(
                [
                    say("team-times", name=name, count=n)
                    for name, n in Counter(m for _, m, _ in games).most_common()
                ]
            ),
        ]
        for role, games in _lanes(subject.facts).items()
    ]
    header = [*headings("role", "ahead_at_15"), GOLD.label, *headings("in_wins", "in_losses", "played_by")]
    return table_of(header, rows, wraps=True)


def _throws(subject: TeamSubject) -> Iterator[Answer]:
    thrown = [(game, c.peak, c.throw) for game, c in subject.facts.courses if c.throw and c.peak]
    if len(thrown) > THROWS_TOLD:
        yield Answer(say("team-throws_told", count=THROWS_TOLD), [game.match_id for game, *_ in thrown])
    for game, peak, throw in sorted(thrown, key=lambda each: -each[1].probability)[:THROWS_TOLD]:
        best = {"peak": percent(peak.probability), "time": clock(peak.timestamp_ms)}
        yield told(throw, say("team-thrown", game=which_game(game), **best))


PHASES = Insight[TeamSubject]("phases", blocks=_phase_table)
LANES = Insight[TeamSubject]("lanes", _lane_claims, blocks=_lane_table, is_a_list=True)
THROWS = Insight[TeamSubject]("throws", _throws, is_a_list=True)
