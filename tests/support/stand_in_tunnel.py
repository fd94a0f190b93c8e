"""Stands in for `cloudflared` and for Cloudflare's end of a quick tunnel, on loopback only.

Each line that a test adds to the file `orders` beside it is something that happens in the world.
What the program then logs and does is taken from cloudflared's source (`quick_tunnel.go` and
`supervisor/tunnel.go`) and from the logs in its users' reports. Add no line that is in neither.
"""

import asyncio
import json
import os
import re
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

IN_FLIGHT = 200
DIALS_BY_UDP = 9
SECONDS_A_DIAL = 15

_WHERE = "connIndex=0 event=0 ip=198.41.200.43"
_NO_ANSWER = {
    "quic": 'Failed to dial a quic connection error="failed to dial to edge with quic: '
    'timeout: no recent network activity"',
    "http2": 'Unable to establish connection with Cloudflare edge error="DialContext error: '
    'dial tcp 198.41.200.43:7844: i/o timeout"',
}


def log(level, message):
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    print(now, level, message, file=sys.stderr, flush=True)


class Cloudflared:
    def __init__(self, arguments):
        def flag(name, default):
            return arguments[arguments.index(name) + 1] if name in arguments else default

        config = Path(flag("--config", Path.home() / ".cloudflared/config.yml"))
        self.config = config.read_text(encoding="utf-8") if config.exists() else ""
        own = re.search(r"service: (http\S+)", self.config)
        url = own[1] if own else os.environ.get("TUNNEL_URL", flag("--url", ""))
        self.origin = int(url.rpartition(":")[2])
        self.protocol = "http2" if flag("--protocol", "auto") == "http2" else "quic"
        self.grace_seconds = int(flag("--grace-period", "30s").removesuffix("s"))
        self.host = ""
        self.registered = self.udp_is_blocked = False
        self.in_flight = set()
        log("INF", "Requesting new quick Tunnel on trycloudflare.com...")

    # The orders.

    async def address(self, name):
        """It is printed before it works, and a run has only one."""
        assert not self.host
        self.host = f"{name}.trycloudflare.com"
        title = (
            "Your quick Tunnel has been created! "
            "Visit it at (it may take some time to be reachable):"
        )
        border = f"+{'-' * (len(title) + 4)}+"
        rows = [f"|  {row:{len(title)}}  |" for row in (title, f"https://{self.host}")]
        for line in (border, *rows, border):
            log("INF", line)

    async def fail(self):
        """There is no network, so there is no address."""
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
            "dial tcp: lookup api.trycloudflare.com: no such host"
        )

    async def block_udp(self):
        self.udp_is_blocked = True

    async def block_port(self):
        log("ERR", f"{_NO_ANSWER[self.protocol]} {_WHERE}")
        log("INF", f"Retrying connection in up to 2s {_WHERE}")

    async def register(self):
        if self.udp_is_blocked and self.protocol == "quic":
            for _ in range(DIALS_BY_UDP):
                await self.block_port()
                await asyncio.sleep(SECONDS_A_DIAL)
            self.protocol = "http2"
            log("INF", f"Switching to fallback protocol http2 {_WHERE}")
        self.registered = True
        log("INF", f"Registered tunnel connection {_WHERE} location=ord02 protocol={self.protocol}")

    async def lose(self):
        """The least that it writes of a drop: no line says that the connection is lost."""
        self.registered = False
        await self.drop_sockets()
        for _ in range(3):
            await self.block_port()

    async def drop_sockets(self):
        """Cloudflare restarts a server. The tunnel stays up."""
        for writer in self.in_flight:
            writer.transport.abort()

    async def chatter(self):
        """A request that fails is logged with its address, which a guest wrote."""
        path = "x" * 300_000 + "?Retrying connection in up to"
        log("ERR", f'Request failed error="context canceled" dest="https://{self.host}/{path}"')

    async def exit(self):
        log("ERR", "no more connections active and exiting")
        log("INF", "Tunnel server stopped")
        sys.exit()

    def on_signal(self, name):
        log("INF", f"Initiating graceful shutdown due to signal {name} ...")
        time.sleep(self.grace_seconds)
        log("ERR", f'Serve tunnel error error="context canceled" {_WHERE}')
        log("INF", f"Retrying connection in up to 1s {_WHERE}")
        log("INF", "Tunnel server stopped")
        os._exit(0)

    # Cloudflare's end.

    async def relay(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            if not self.registered or len(self.in_flight) >= IN_FLIGHT:
                status = 429 if self.registered else 530
                writer.write(b"HTTP/1.1 %d \r\ncontent-length: 0\r\n\r\n" % status)
            else:
                self.in_flight.add(writer)
                from_origin, to_origin = await asyncio.open_connection("127.0.0.1", self.origin)
                to_origin.write(self._with_its_headers(head))
                await asyncio.gather(_pipe(reader, to_origin), _pipe(from_origin, writer))
        self.in_flight.discard(writer)
        writer.close()

    def _with_its_headers(self, head):
        """The guest's address comes from the test, in a header that Cloudflare would not need."""
        request, *lines = head.decode().split("\r\n")[:-2]
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        guest = headers.pop("x-test-guest", "203.0.113.1")
        claimed = [headers["x-forwarded-for"]] if "x-forwarded-for" in headers else []
        headers |= {
            "host": self.host,
            "cf-connecting-ip": guest,
            "x-forwarded-for": ",".join([*claimed, guest]),
            "x-forwarded-proto": "https",
            "connection": "upgrade" if "upgrade" in headers else "close",
        }
        return "\r\n".join([request, *(f"{k}: {v}" for k, v in headers.items()), "", ""]).encode()


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def main(folder, arguments):
    program = Cloudflared(arguments)
    signal.signal(signal.SIGINT, lambda *_: program.on_signal("interrupt"))
    signal.signal(signal.SIGTERM, lambda *_: program.on_signal("terminated"))
    door = await asyncio.start_server(program.relay, "127.0.0.1", 0)
    with (folder / "orders").open(encoding="utf-8") as orders:
        orders.seek(0, os.SEEK_END)
        run = {
            "pid": os.getpid(),
            "port": door.sockets[0].getsockname()[1],
            "arguments": arguments,
            "config": program.config,
        }
        with (folder / "runs").open("a", encoding="utf-8") as runs:
            print(json.dumps(run), file=runs)
        parent = os.getppid()
        while os.getppid() == parent:
            if order := orders.readline().split():
                await getattr(program, order[0])(*order[1:])
            await asyncio.sleep(0.01)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
