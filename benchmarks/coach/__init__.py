"""Whether the coach can be trusted, and how fast it is."""
