"""Measuring how time and space grow."""
