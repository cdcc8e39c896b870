"""The logic-paths theme."""
