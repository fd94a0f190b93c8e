"""Real games over real sockets, against our server and against boardgame.io."""
