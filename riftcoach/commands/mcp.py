"""`riftcoach mcp`."""

from riftcoach.commands.output import opened
from riftcoach.stopping import interruptible


def mcp() -> None:
    """Serve your players and reviews to an MCP client, on stdio. It is read-only."""
    from riftcoach.mcp_server import build_server
    from riftcoach_assets.reports.lookups import Lookups

    with opened() as (settings, database):
        interruptible(build_server(Lookups(settings, database)).run)
