"""Judging a problem that has no reference solution."""
