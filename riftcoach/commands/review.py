"""`riftcoach review`."""

from typing import TYPE_CHECKING, Annotated

import typer

from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, LangOption, emit, note, open_home, settings_in

if TYPE_CHECKING:
    from resources.settings import Settings
    from riftcoach_assets.reports.stored import StoredReview
    from riftcoach_assets.runs.review import ReviewRequest

say = Phrasebook(__file__)

PRINTED_SECTIONS = ("progress", "verdict", "next_step")


def review(
    player: Annotated[
        str, typer.Argument(help="Name#TAG. For stored games, also a PUUID or a summoner name.")
    ],
    platform: Annotated[str | None, typer.Option(help="Such as euw1 or kr. Default: ask Riot.")] = None,
    count: Annotated[int, typer.Option(help="How many of the newest games, up to 1000.")] = 20,
    queue: Annotated[str | None, typer.Option(help="A number or a name, such as solo, flex or aram.")] = None,
    match: Annotated[str | None, typer.Option(help="Review this one game, such as EUW1_123.")] = None,
    focus: Annotated[
        str | None, typer.Option(help="laning, survival, economy, vision or objectives.")
    ] = None,
    lang: LangOption = None,
    offline: Annotated[bool, typer.Option("--offline", help="Use stored games only.")] = False,
    no_fallback: Annotated[
        bool, typer.Option("--no-fallback", help="Publish nothing if the model's draft fails.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Review a player's newest games, or one game, and publish the report."""
    from riftcoach_assets.runs.review import read_request

    settings = settings_in(lang)
    request = read_request(
        {
            "count": count,
            "queue": queue,
            "match": match,
            "focus": focus,
            "lang": lang and settings.lang,
            "offline": offline,
            "fallback": not no_fallback,
        }
    )
    review_and_print(player, platform, request, settings, as_json)


def review_and_print(
    name: str, platform: str | None, request: "ReviewRequest", settings: "Settings", as_json: bool
) -> None:
    from resources.artifacts import Artifacts
    from resources.lake import Lake
    from resources.text import Text
    from riftcoach.reviewing import run_review
    from riftcoach_assets.ingest.identity import resolve_player
    from riftcoach_assets.reports.stored import StoredReview

    def progress(text: Text) -> None:
        note(text.of(settings.lang))

    with open_home(settings) as database:
        player = resolve_player(
            name,
            platform=platform,
            offline=request.offline or settings.offline,
            settings=settings,
            database=database,
            lake=Lake.open(settings),
            progress=progress,
        )
        stored = StoredReview(
            run_review(player, request, settings, database, progress), Artifacts.open(settings)
        )
    if stored.went_out or as_json:
        emit(as_json, stored.result, "" if as_json else _summary(stored))
    if not stored.went_out:
        raise RiftCoachError(say("rejected", reason=stored.decision.reason or say("unverified")))


def _summary(stored: "StoredReview") -> str:
    lang, decision, files = stored.dossier.lang, stored.decision, stored.listing
    assert decision.prose
    lines = [stored.entry.player_name]
    if stored.analysis.generated:
        lines.append(say("generated").of(lang))
    for section in PRINTED_SECTIONS:
        if sentences := decision.prose.sections.get(section):
            lines += ["", *(sentence.text for sentence in sentences)]
    lines.append("")
    if decision.reason:
        lines.append(say("degraded", reason=decision.reason).of(lang))
    lines.append(say("files", html=files["report_html"], markdown=files["report_markdown"]).of(lang))
    return "\n".join(lines)
