"""The standard theme."""
