"""The one front door: routes a request, runs a dialogue, saves and resumes it."""
