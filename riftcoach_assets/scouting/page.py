"""A scouting report's sections. No model sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import record_name, role_name
from riftcoach_assets.analysis.patterns import FEWEST_FOR_A_PATTERN
from riftcoach_assets.blocks.kinds import Block, Named
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import percent
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.reports.page import Heading, Page, subtitle_of
from riftcoach_assets.scouting.facts import (
    HABITS,
    MOST_GAMES,
    Ban,
    Habit,
    Opponent,
    ScoutingFacts,
)

BANS_TOLD, CHAMPIONS_SHOWN, PLAYERS_A_BAN = 5, 5, 2
# With fewer early takedowns, where a jungler got them says little.
TAKEDOWNS_FOR_A_LANE = 12
LOSING_SHARE, GAMES_FOR_A_FIRM_BAN, STALE_DAYS = 0.45, 5, 90


def _reason(place: int, ban: Ban, facts: ScoutingFacts) -> Message:
    games = {player.player: player.games for player in facts.players}
    played = [
        say(
            "scouting-plays",
            name=name,
            count=pick.games,
            games=games[name],
            record=record_name(pick.wins, pick.games),
        )
        for name, pick in list(ban.picks.items())[:PLAYERS_A_BAN]
    ]
    others = (
        say("scouting-also_played", count=len(ban.picks) - len(played))
        if len(ban.picks) > len(played)
        else None
    )
    picked, won = (sum(getattr(pick, count) for pick in ban.picks.values()) for count in ("games", "wins"))
    losing = say("scouting-losing") if won < LOSING_SHARE * picked else None
    doubt = say("scouting-thin") if picked < GAMES_FOR_A_FIRM_BAN else losing
    return say("scouting-ban", place=place, champion=ban.champion, reasons=sentences(*played, others, doubt))


def _bans(facts: ScoutingFacts) -> Iterator[Answer]:
    return (Answer(_reason(place, ban, facts)) for place, ban in enumerate(facts.bans[:BANS_TOLD], start=1))


def _ban_blocks(facts: ScoutingFacts) -> Iterator[Block]:
    if later := facts.bans[BANS_TOLD:]:
        yield say("scouting-later_bans", champions=Message.series([ban.champion for ban in later]))
    if facts.bans:
        yield say("scouting-ban_method")


def _overview(facts: ScoutingFacts) -> Iterator[Block]:
    rows: list[Row] = [
        [
            Message.verbatim(player.player),
            record_name(player.wins, player.games),
            Message.listing(
                [say("team-times", name=role_name(role), count=n) for role, n in player.roles.items()]
            )
            if player.roles
            else None,
            f"{player.first_game.astimezone():%Y-%m-%d} – {player.last_game.astimezone():%Y-%m-%d}",
        ]
        for player in facts.players
        if player.first_game and player.last_game
    ]
    return table_of(headings("member", "games", "roles", "period"), rows, wraps=True)


def _pools(facts: ScoutingFacts) -> Iterator[Block]:
    for player in facts.players:
        rows = [
            (
                Named(pick.champion, champion_id=pick.champion_id),
                f"{pick.games} ({percent(pick.games / player.games)})",
                record_name(pick.wins, pick.games),
            )
            for pick in player.champions[:CHAMPIONS_SHOWN]
        ]
        yield from table_of(
            [
                say(
                    "scouting-pool_top" if len(player.champions) > len(rows) else "scouting-pool_of",
                    name=player.player,
                    count=len(player.champions),
                    shown=len(rows),
                ),
                *headings("games", "result"),
            ],
            rows,
        )


def _figures(name: str, habit: Habit) -> dict[str, str]:
    shape = "+z.0f" if name == "gold_diff_at_15" else ".1f"
    return {"own": f"{habit.own:{shape}}", "theirs": f"{habit.opponents:{shape}}"}


def _habits_of(player: Opponent) -> Iterator[Message]:
    for name, habit in player.habits.items():
        if habit.is_clear:
            yield say(
                f"scouting-{name}",
                way="more" if habit.own > habit.opponents else "less",
                **_figures(name, habit),
            )
    places = player.early_takedowns
    lane = next((place for place in places if place != "elsewhere"), None)
    is_a_roamer = next(iter(player.roles), None) == "JUNGLE"
    if lane and is_a_roamer and sum(places.values()) >= TAKEDOWNS_FOR_A_LANE:
        counts = [
            say("team-times", name=say(f"zone-{place}"), count=n)
            for place, n in places.items()
            if place != "elsewhere"
        ]
        elsewhere = places.get("elsewhere", 0)
        yield say("scouting-ganks", count=sum(places.values()), lanes=Message.listing(counts), rest=elsewhere)


def _early_game(facts: ScoutingFacts) -> Iterator[Answer]:
    for player in (player for player in facts.players if player.habits):
        games = max(habit.games for habit in player.habits.values())
        found = list(_habits_of(player))
        if games < FEWEST_FOR_A_PATTERN:
            found.insert(0, say("scouting-too_few"))
        told = sentences(*found or [say("scouting-nothing_clear")])
        yield Answer(
            say(
                "scouting-early",
                name=player.player,
                role=role_name(next(iter(player.roles))),
                count=games,
                told=told,
            )
        )


def _early_table(facts: ScoutingFacts) -> Iterator[Block]:
    def cell(name: str, habit: Habit | None) -> str | None:
        shape = "{own}" if name == "gold_diff_at_15" else "{own} / {theirs}"
        return shape.format(**_figures(name, habit)) if habit else None

    rows = [
        [Message.verbatim(p.player), *(cell(name, p.habits.get(name)) for name in HABITS)]
        for p in facts.players
        if p.habits
    ]
    for table in table_of(headings("member", *HABITS), rows, wraps=True):
        yield from (table, say("scouting-early_method"))


def _missing(facts: ScoutingFacts) -> Iterator[Answer]:
    return (Answer(say("scouting-missing", name=p.player, why=p.fault)) for p in facts.players if p.fault)


INSIGHTS = (
    Insight[ScoutingFacts]("bans", _bans, blocks=_ban_blocks, is_a_list=True),
    Insight[ScoutingFacts]("opponents", _missing, blocks=_overview, is_a_list=True),
    Insight[ScoutingFacts]("early_game", _early_game, blocks=_early_table, is_a_list=True),
    Insight[ScoutingFacts]("pools", blocks=_pools),
)


@dataclass(frozen=True)
class ScoutingPage(Page[ScoutingFacts]):
    @cached_property
    def heading(self) -> Heading:
        found = sum(bool(player.games) for player in self.subject.players)
        subtitle = subtitle_of(say("scouting-found", count=found, asked=len(self.subject.players)))
        return Heading(say("page-scouting_title"), subtitle, self.subject.generated)

    @property
    def insights(self) -> Sequence[Insight[ScoutingFacts]]:
        return INSIGHTS

    @property
    def notices(self) -> Sequence[Message]:
        facts = self.subject
        stale = [
            Message.verbatim(player.player)
            for player in facts.players
            if player.last_game and (facts.scouted_at - player.last_game).days > STALE_DAYS
        ]
        old = [say("scouting-stale", days=STALE_DAYS, names=Message.listing(stale))] if stale else []
        return [*old, say("scouting-scope", most=MOST_GAMES)]
