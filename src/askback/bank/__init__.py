"""Lessons and techniques, and their loaders."""
