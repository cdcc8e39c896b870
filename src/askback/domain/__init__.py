"""Frozen values and vocabularies that every layer shares."""
