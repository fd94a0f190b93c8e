"""Outside kinds of bot that hard is measured against."""
