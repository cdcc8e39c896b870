"""One module a stage. Each has `begin`, to ask, and `hear`, to take the reply."""
