"""The rounds of the codebase quiz."""
