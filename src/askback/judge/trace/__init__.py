"""Recording a run, step by step."""
