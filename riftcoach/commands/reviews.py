"""`review`, `demo`, `reviews`, `verify` and `retro`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach.commands.output import (
    AsJson,
    ChampionOption,
    LangOption,
    OfflineOption,
    PlatformOption,
    QueueOption,
    RoleOption,
    SinceOption,
    Terminal,
    UntilOption,
    opened,
)

if TYPE_CHECKING:
    from riftcoach_assets.reviews.stored import StoredReview

PRINTED_SECTIONS = ("progress", "verdict", "next_step", "later")


def review(
    player: Annotated[
        str, typer.Argument(help="Name#TAG. For stored games, also a PUUID or a summoner name.")
    ],
    platform: PlatformOption = None,
    count: Annotated[int, typer.Option(help="How many of the newest games, up to 1000.")] = 20,
    queue: QueueOption = None,
    champion: ChampionOption = None,
    role: RoleOption = None,
    since: SinceOption = None,
    until: UntilOption = None,
    match: Annotated[str | None, typer.Option(help="Review this one game, such as EUW1_123.")] = None,
    focus: Annotated[
        str | None, typer.Option(help="laning, survival, economy, vision or objectives.")
    ] = None,
    lang: LangOption = None,
    offline: OfflineOption = False,
    no_fallback: Annotated[
        bool, typer.Option("--no-fallback", help="Publish nothing if the model's draft fails.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Review a player's newest games, or one game, and publish the report."""
    from riftcoach_assets.reviews.request import ReviewRequest

    request = ReviewRequest(
        count=count,
        queue=queue,
        champion=champion,
        role=role,
        since=since,
        until=until,
        match=match,
        focus=focus,
        lang=lang or None,
        offline=offline,
        fallback=not no_fallback,
    )
    with opened(as_json, lang) as (coach, terminal):
        _show_review(coach.reviews.run(player, request, platform), terminal)


def demo(lang: LangOption = None, as_json: AsJson = False) -> None:
    """Review generated sample games. It needs no key or network, and stays apart from your own data."""
    from riftcoach.demo import PLAYER
    from riftcoach_assets.reviews.request import ReviewRequest

    with opened(as_json, lang) as (coach, terminal):
        _show_review(
            coach.demo().reviews.run(PLAYER, ReviewRequest(lang=coach.settings.review_lang)), terminal
        )


def _show_review(stored: StoredReview, terminal: Terminal) -> None:
    decision, listing = stored.decision, stored.listing
    if terminal.as_json:
        terminal.show(stored.result)
    elif decision.prose:
        lines: list[Message | str] = [listing.player, *[say("review-generated")] * stored.analysis.generated]
        for sentences in filter(None, map(decision.prose.sections.get, PRINTED_SECTIONS)):
            lines += ["", *(sentence.text for sentence in sentences)]
        lines += ["", say("review-degraded", reason=decision.reason)] if decision.reason else [""]
        files = say("review-files", html=listing.report_html, markdown=listing.report_markdown)
        Terminal(False, listing.lang or terminal.lang).show(None, *lines, files)
    if not decision.prose:
        raise RiftCoachError(say("review-rejected", reason=decision.reason))


def reviews(
    player: Annotated[str | None, typer.Argument(help="Default: every player.")] = None,
    reindex: Annotated[
        bool, typer.Option("--reindex", help="First make the list agree with the reviews' folders.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List past reviews, newest first."""
    with opened(as_json) as (coach, terminal):
        if reindex:
            terminal.note(say("reviews-reindexed", gone=coach.reviews.reindex()))
        listed = coach.reviews.listed(player)
        lines = [
            "  ".join(filter(None, (r.review_id, r.status, r.player, r.match_id, r.report_html)))
            for r in listed
        ]
        terminal.show(listed, "\n".join(lines) or say("reviews-none"))


def verify(
    file: Annotated[Path, typer.Argument(help="Text or Markdown, in English or Chinese; - for stdin.")],
    review: Annotated[str, typer.Option(help="The id of the review whose facts it is about.")],
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Check anyone's prose against a review's facts. Exits with 1 if a sentence is false or unchecked."""
    from resources.errors import NotKnown
    from resources.files import decoded, read_text

    with opened(as_json, lang) as (coach, terminal):
        text = decoded(sys.stdin.buffer, "stdin") if str(file) == "-" else read_text(file)
        try:
            result = coach.reviews.verify(review, text)
        except NotKnown:
            if not coach.settings.demo_home.exists():
                raise
            result = coach.demo().reviews.verify(review, text)
        lines = [say("verify-problem", file=file, **vars(problem)) for problem in result.problems]
        verdicts = [sentence.verdict for sentence in result.sentences]
        counts = {name: verdicts.count(name) for name in ("confirmed", "false", "unchecked", "other")}
        if result.notice:
            terminal.note(result.notice)
        terminal.show(result, *lines or [say("verify-passed")], say("verify-counts", **counts))
    raise typer.Exit(not result.passed)


def retro(
    week: Annotated[
        str | None,
        typer.Option(help="2026-W53, or 2026-W40..2026-W52 to backfill. Default: the last to end."),
    ] = None,
    training: Annotated[
        bool, typer.Option("--training", help="The tracked players' retro. The default with no Gitea.")
    ] = False,
    publish: Annotated[
        bool | None, typer.Option("--publish/--facts-only", help="Default: facts only for a backfill.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the action and the body, and write nothing to Gitea.")
    ] = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Make a week's retro and file it as one Gitea issue."""
    with opened(as_json, lang) as (coach, terminal):
        results = coach.retros.run(week, training=training, publish=publish, dry_run=dry_run)
        lines: list[Message | str] = []
        for result in results:
            lines.append(
                say("retro-done", **dict(result) | {"issue": f" #{result.issue}" if result.issue else ""})
            )
            lines += ["", result.body] if dry_run or result.action == "LOCAL" else []
        terminal.show(results if ".." in (week or "") else results[0], *lines)
