"""Importing and querying the stored matches."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from resources.home import Home
from riftcoach_assets.lake.building import rebuild_outdated
from riftcoach_assets.lake.compaction import compact

if TYPE_CHECKING:
    from riftcoach_assets.lake.assets import LakeUpdate
    from riftcoach_assets.lake.refitting import Trial
    from riftcoach_assets.lake.sql import WaitFor


@dataclass(frozen=True)
class StoredMatches:
    home: Home

    def import_(self, *paths: Path | str, rebuild: bool = False) -> LakeUpdate:
        """Imports files, folders or archives. `rebuild` first builds every stored match's rows afresh."""
        config = {"ops": {"lake": {"config": {"paths": list(map(str, paths)), "rebuild": rebuild}}}}
        update: LakeUpdate = self._run("import_matches", config).output_for_node("lake", "matches")
        return update

    def refit(self) -> Trial:
        """Refits the win-probability model, and adopts it if it is better."""
        trial: Trial = self._run("refit_win_model").output_for_node("win_model")
        return trial

    def compact(self) -> None:
        compact(self.home.lake)

    def sql(
        self, query: str, wait_for: WaitFor = lambda work: work()
    ) -> AbstractContextManager[pa.RecordBatchReader]:
        """One DuckDB statement that only reads. Its rows are a stream, which ends with the `with` block."""
        from riftcoach_assets.lake.sql import run_query

        rebuild_outdated(self.home)
        return run_query(self.home.lake, query, wait_for)

    def _run(self, job: str, config: Mapping[str, Any] | None = None) -> Any:
        from riftcoach.running import run_job

        return run_job(self.home, job, config)
