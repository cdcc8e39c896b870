"""Call edges in the nine languages other than Python."""
