"""The learner's files and review schedule."""
