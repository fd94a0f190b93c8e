"""The guided lesson: one real game on set deals, whose only state is the learner's moves."""
