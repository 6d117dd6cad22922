"""What the server keeps between requests."""

import threading
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader

from resources.clock import zone_label
from resources.ddragon.pictures import Pictures
from resources.messages import interface_langs
from riftcoach.app import RiftCoach
from riftcoach.demo import TEAM, track_the_team
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.claims.measures import MEASURES
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.reports.rendering import TEMPLATES, templates
from riftcoach_assets.reviews.request import ReviewRequest

DEMO = "/demo"
HERE = Path(__file__).parent
# Each file that the pages load, with the files that it is made of.
STATIC = {
    "site.css": ("text/css", [TEMPLATES / "style.css", TEMPLATES / "report.css", HERE / "static/site.css"]),
    "site.js": ("text/javascript", [HERE / "static/site.js"]),
    "icon.svg": ("image/svg+xml", [HERE / "static/icon.svg"]),
}


class Site:
    def __init__(self, coach: RiftCoach) -> None:
        self.coach, self.pictures = coach, Pictures(coach.settings)
        self._demo: RiftCoach | None = None
        self._opening_demo = threading.Lock()
        # These are opened now, so that no two requests race to.
        _ = coach.reviews, coach.home.lake, coach.home.instance

    def demo(self) -> RiftCoach:
        """The generated team, each with a review. The first call takes some seconds."""
        with self._opening_demo:
            if self._demo is None:
                demo = self.coach.demo()
                track_the_team(demo)
                for player in (player for player in TEAM if not demo.reviews.newest_form(player)):
                    demo.reviews.run(player, ReviewRequest())
                self._demo = demo
            return self._demo


@cache
def static_file(name: str) -> bytes:
    return b"".join(path.read_bytes() for path in STATIC[name][1])


@cache
def site_templates() -> Environment:
    """The reports' templates, and the site's own."""
    environment = templates().overlay(
        loader=ChoiceLoader([FileSystemLoader(HERE / "templates"), FileSystemLoader(TEMPLATES)])
    )
    stamps = {name: f"/static/{name}?{sha256(static_file(name)).hexdigest()[:8]}" for name in STATIC}
    names = {"label_of": label_of, "role_name": role_name, "queue_name": queue_name, "metrics": METRICS}
    names |= {"clock": clock, "percent": percent, "measures": MEASURES}
    names["zone"] = lambda: zone_label(datetime.now(UTC))
    environment.globals = {**environment.globals, **names, "static": stamps, "langs": interface_langs()}
    return environment
