"""The front doors: the application object, the command line, MCP and the Dagster definitions."""
