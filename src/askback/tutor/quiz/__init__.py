"""The codebase quiz, from a request to its scores."""
