"""Lessons, verdicts and traces as the blocks of a turn."""
