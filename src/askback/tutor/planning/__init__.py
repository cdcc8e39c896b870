"""What to do next, and how it has gone so far."""
