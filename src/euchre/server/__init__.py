"""Rooms on WebSockets, the stateless solo and coach routes, and the web client."""
