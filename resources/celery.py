"""Runs on Celery workers. Both ends read the broker from the settings, so its password is written nowhere."""

import sys
from typing import Any

from dagster._serdes import ConfigurableClassData

from resources.errors import RiftCoachError
from resources.messages import say
from resources.settings import Settings

try:
    from dagster_celery.launcher import CeleryRunLauncher
    from dagster_celery.tasks import create_execute_job_task
except ImportError:
    raise RiftCoachError(say("celery-not_installed")) from None

QUEUE = "dagster"


class CeleryLauncher(CeleryRunLauncher):  # type: ignore[misc]
    def __init__(self, inst_data: ConfigurableClassData | None = None) -> None:
        settings = Settings.load()
        if not (settings.broker_url and settings.database_url and settings.lake_url):
            raise RiftCoachError(say("celery-not_shared"))
        broker = settings.broker_url.get_secret_value()
        super().__init__(QUEUE, broker=broker, backend=broker, inst_data=inst_data)

    @classmethod
    def config_type(cls) -> dict[str, Any]:
        return {}

    @property
    def supports_check_run_worker_health(self) -> bool:
        # Celery calls a killed worker's task started for ever. The run's heartbeat knows better.
        return False

    def work(self, concurrency: int) -> None:
        create_execute_job_task(self.celery)
        # With prefetching, a run that a worker had taken and not begun would be lost with it.
        options = ["--queues", QUEUE, "--concurrency", str(concurrency), "--loglevel", "WARNING"]
        self.celery.worker_main(["--quiet", "worker", *options, "--disable-prefetch", "--without-mingle"])


if __name__ == "__main__":
    CeleryLauncher().work(int(sys.argv[1]))
