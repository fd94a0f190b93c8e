"""How long the worst request on each route holds up another table."""
