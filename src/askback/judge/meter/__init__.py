"""Counting the work that Python code does."""
