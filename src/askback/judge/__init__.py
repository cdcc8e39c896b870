"""Verdicts, measurements and traces of code."""
