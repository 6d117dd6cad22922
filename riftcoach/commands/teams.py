"""`team` and `scout`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from resources.messages import Message, say
from riftcoach.commands.output import AsJson, LangOption, OfflineOption, PlatformOption, QueueOption, opened
from riftcoach.commands.players import roster_rows

if TYPE_CHECKING:
    from riftcoach.app.scouting import ScoutingResult
    from riftcoach.app.teams import ListedTeam, TeamResult

team = typer.Typer(
    help="Name a team of two or more, and review the games that they share.", no_args_is_help=True
)
Name = Annotated[str, typer.Argument(help="The team's name.")]
PLAYERS = "Riot IDs, a multi-search link, a roster file, or - to paste a list or a lobby."


def _line(listed: ListedTeam) -> Message:
    names = [
        say("team-substitute", name=m.player) if m.is_substitute else Message.verbatim(m.player)
        for m in listed.members
    ]
    return say("web-labelled", label=listed.name, value=Message.listing(names))


def _report(result: TeamResult | ScoutingResult, *sections: str) -> Iterator[Message | str]:
    for name in sections:
        yield from (said.text for said in result.text.sections.get(name, ()))
        yield ""
    yield say("review-files", html=result.report_html, markdown=result.report_markdown)


@team.command()
def add(
    name: Name,
    players: Annotated[list[str] | None, typer.Argument(help=PLAYERS)] = None,
    sub: Annotated[list[str] | None, typer.Option(help="A substitute. It can be repeated.")] = None,
    platform: PlatformOption = None,
    as_json: AsJson = False,
) -> None:
    """Make a team, or add to one. Roles are read from each game."""
    with opened(as_json) as (coach, terminal):
        listed = coach.teams.add(name, roster_rows(players), roster_rows(sub), platform)
        terminal.show(listed, _line(listed))


@team.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show the teams and their members."""
    with opened(as_json) as (coach, terminal):
        teams = coach.teams.listed()
        terminal.show(teams, *list(map(_line, teams)) or [say("teams-none")])


@team.command()
def remove(
    name: Name,
    players: Annotated[list[str] | None, typer.Argument(help="Only these members.")] = None,
    as_json: AsJson = False,
) -> None:
    """Take members off a team, or delete the team and its reviews. The players and their games stay."""
    with opened(as_json) as (coach, terminal):
        listed = coach.teams.get(name)
        coach.teams.remove(name, players or ())
        now = coach.teams.get(name) if players else listed
        terminal.show(now, _line(now) if players else say("teams-removed", name=listed.name))


@team.command()
def review(
    name: Name,
    count: Annotated[int | None, typer.Option(help="Only the newest. Default: all that are stored.")] = None,
    queue: QueueOption = None,
    match: Annotated[str | None, typer.Option(help="One shared game's id.")] = None,
    offline: OfflineOption = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Review a team's shared games on Summoner's Rift."""
    with opened(as_json, lang) as (coach, terminal):
        from riftcoach_assets.teams.assets import TeamRequest

        result = coach.teams.review(name, TeamRequest(count=count, queue=queue, match=match, offline=offline))
        terminal.show(result, *_report(result, "verdict", "next_step"))


def scout(
    players: Annotated[list[str], typer.Argument(help=PLAYERS)],
    count: Annotated[int, typer.Option(help="Games to fetch of each.")] = 20,
    platform: PlatformOption = None,
    offline: OfflineOption = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Scout up to ten opponents: roles, champions, early game and bans. They are not tracked."""
    with opened(as_json, lang) as (coach, terminal):
        from riftcoach_assets.scouting.assets import ScoutingRequest

        result = coach.scouting.run(
            roster_rows(players), ScoutingRequest(count=count, offline=offline), platform
        )
        terminal.show(
            result, *_report(result, "bans", *(["opponents"] if result.text.sections["opponents"] else []))
        )
