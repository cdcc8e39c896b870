"""The face for coding agents: an MCP server, hooks, and their set-up."""
