"""Problems that the learner brings."""
