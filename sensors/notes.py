"""The sensor that keeps the knowledge index up with the notes."""

import dagster as dg

from resources.settings import Settings
from riftcoach_assets.coaching.evidence import coaching_index
from riftcoach_assets.runs.jobs import REINDEX_NOTES


@dg.sensor(job=REINDEX_NOTES, minimum_interval_seconds=60, default_status=dg.DefaultSensorStatus.RUNNING)
def changed_notes(
    context: dg.SensorEvaluationContext, settings: dg.ResourceParam[Settings]
) -> dg.SensorResult:
    """Rebuilds and checks the index when a note is added, changed or removed."""
    fingerprint = coaching_index(settings).fingerprint
    return dg.SensorResult([dg.RunRequest()] if fingerprint != context.cursor else [], cursor=fingerprint)
