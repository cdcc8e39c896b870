"""What a learner's message says. Nothing here decides whether it is right."""
