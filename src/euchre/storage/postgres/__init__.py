"""The room log in PostgreSQL, for any number of servers."""
