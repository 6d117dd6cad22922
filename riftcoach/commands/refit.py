"""`riftcoach refit`."""

from riftcoach.commands.output import AsJson, emit, settings_in


def refit(as_json: AsJson = False) -> None:
    """Refit the win-probability model on your stored games, and adopt it if it is better."""
    from resources.database import open_database
    from riftcoach.running import metadata_of, run_job
    from riftcoach_assets.runs.jobs import REFIT

    settings = settings_in(None)
    with open_database(settings) as database:
        result = metadata_of(run_job(REFIT.name, settings, database), "win_model")
    said = {"en": result.pop("outcome"), "zh": result.pop("outcome_zh")}
    emit(as_json, result, said[settings.lang])
