"""Judging code in languages other than Python. docs/languages.md gives the design."""
