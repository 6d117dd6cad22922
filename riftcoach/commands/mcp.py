"""`riftcoach mcp`."""

from riftcoach.commands.output import settings_in


def mcp() -> None:
    """Serve your players and reviews to an MCP client, on stdio. It is read-only."""
    from resources.database import open_database
    from riftcoach.mcp_server import build_server
    from riftcoach_assets.reports.lookups import Lookups

    settings = settings_in(None)
    with open_database(settings) as database:
        build_server(Lookups(settings, database)).run()
