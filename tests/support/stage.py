"""Shows the real client a real table's views, with the test in the server's place at the socket."""

import json
import time

from tests.support.browser import PATIENCE_MS, PHONE, TV, insecure, loaded, settled

CODE = "KWTR"
ROOM = {
    "id": "staged",
    "code": CODE,
    "join_url": f"http://192.168.1.20:8000/j/{CODE}",
    "qr": None,
    "local": True,
}


class Stage:
    """One device. Nothing happens on it until `show`; the moves it sends gather in `moves`."""

    def __init__(self, devices, server, evening, viewer, size=None, **options):
        self.evening, self.viewer = evening, viewer
        self.moves = []
        self._taken = 0
        self._step = 1
        self._socket = None
        self._table = {}
        options["before"] = lambda page: page.route_web_socket("**/ws", self._connect)
        if viewer == "tv":
            self.page = devices.tv(insecure(server, f"/tv/{CODE}"), size or TV, **options)
        else:
            self.page = devices.phone(insecure(server, f"/j/{CODE}"), size or PHONE, **options)
        self.page.wait_for_selector("[data-phase]")
        self.settle()

    def show(self, evening=None, **table):
        """`table` stands in for parts of the table's view that only a server's clock can fill."""
        self.evening, self._table = evening or self.evening, table
        # Views of different tables follow one another here, so the stage numbers the steps.
        self._step += 1
        self._update()
        self.page.wait_for_selector(f'[data-step="{self._step}"]')
        loaded(self.page)

    def update(self, **table):
        """Sends the same step again, as a server does when only its clock or its people change."""
        self._table = table
        self._update()

    def settle(self):
        """Waits until the page has been laid out again, and has sent whatever it was going to."""
        settled(self.page)

    def next_move(self):
        """Waits for one more move than have been taken from here already."""
        self._taken += 1
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while len(self.moves) < self._taken:
            assert time.monotonic() < deadline, "the page sent no move"
            self.settle()
        return self.moves[self._taken - 1]

    def _update(self):
        """A page that has connected again is sent the same step, which `show` may be awaiting."""
        view = self.evening.sees(self.viewer)
        view["table"] |= {**self._table, "step": self._step}
        self._send(type="update", seq=self._step, **view)

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda text: self._hear(json.loads(text)))

    def _hear(self, message):
        if message["type"] == "hello":
            self._send(type="welcome", room=ROOM)
            self._update()
        elif message["type"] == "ping":
            self._send(type="pong")
        elif message["type"] == "do":
            self.moves.append(message["command"]["action"])
            self._send(type="done", id=message["id"])

    def _send(self, **message):
        self._socket.send(json.dumps(message))
