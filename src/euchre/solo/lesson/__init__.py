"""The guided lesson: one real game on set deals, whose only state is the learner's moves."""

from euchre.solo.lesson.teacher import teach

__all__ = ["teach"]
