"""Study notes in Markdown."""
