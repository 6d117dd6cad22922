"""OP.GG's lane meta, from its MCP server."""
