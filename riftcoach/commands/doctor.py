"""`riftcoach doctor`."""

import typer

from riftcoach.commands.output import AsJson, emit


def doctor(as_json: AsJson = False) -> None:
    """Check the set-up. It costs nothing: neither Riot nor a model is called."""
    from riftcoach.cli import error_lang
    from riftcoach.doctor import examine, say

    results, lang = examine(), error_lang()
    passed = all(result.status != "failed" for result in results)
    checks = [{"check": r.check, "status": r.status, "detail": r.detail.of(lang)} for r in results]
    lines = [say("line", status=say(r.status), title=r.title, detail=r.detail).of(lang) for r in results]
    emit(as_json, {"passed": passed, "checks": checks}, "\n".join(lines))
    if not passed:
        raise typer.Exit(1)
