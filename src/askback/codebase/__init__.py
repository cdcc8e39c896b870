"""The index of a repository, and the questions that come from it."""
