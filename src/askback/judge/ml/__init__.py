"""Explaining what NumPy code got wrong."""
