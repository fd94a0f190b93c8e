"""A link of limited speed on loopback. A browser's own throttle would miss its service worker."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

_CHUNK_BYTES = 8192


class SlowLink:
    """Forwards `port` to `target`. All connections share the speed of each direction."""

    def __init__(self, target: int, megabits: float, round_trip_ms: float) -> None:
        self._target = target
        self._seconds_a_byte = 8 / (megabits * 1e6)
        self._one_way = round_trip_ms / 2000
        self._free_at = {"up": 0.0, "down": 0.0}
        self._lock = threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        while True:
            near, _ = self._listener.accept()
            try:
                far = socket.create_connection(("127.0.0.1", self._target))
            except OSError:
                near.close()
                continue
            for source, sink, way in ((near, far, "up"), (far, near, "down")):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self._carry, args=(source, sink, way), daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, way: str) -> None:
        in_flight: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
        delivery = threading.Thread(target=_deliver, args=(in_flight, sink), daemon=True)
        delivery.start()
        with suppress(OSError):
            while delivery.is_alive() and (chunk := source.recv(_CHUNK_BYTES)):
                with self._lock:
                    begins = max(self._free_at[way], time.monotonic())
                    sent = self._free_at[way] = begins + len(chunk) * self._seconds_a_byte
                in_flight.put((sent + self._one_way, chunk))
                _sleep_until(begins)
        in_flight.put((0, b""))


def _deliver(in_flight: SimpleQueue[tuple[float, bytes]], sink: socket.socket) -> None:
    with suppress(OSError):
        while (item := in_flight.get())[1]:
            _sleep_until(item[0])
            sink.sendall(item[1])
        sink.shutdown(socket.SHUT_RDWR)


def _sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))
