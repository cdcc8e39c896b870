"""Language models: off until the learner picks one, and trusted with nothing."""
