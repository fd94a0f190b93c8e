"""The server: rooms on WebSockets, the stateless JSON routes, and the web client's files.

`run.py` starts it, `node.py` holds its parts, and `app.py` lists its routes. A tap goes from
`sockets/session.py` to `rooms/room.py`, and from there to the rules and the database.
"""
