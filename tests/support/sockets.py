"""People at a room on a real server, each on a real WebSocket."""

import asyncio
import itertools
import json
import secrets

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from euchre.server.api.core_version import HEADER, core_version
from tests.support.server import PATIENCE

NAMES = ("Ana", "Ben", "Cy", "Dee")
TODAYS_APP = {HEADER: core_version()}
"""The header that `/api/solo`, `/api/coach` and `/api/local-tournament` need. `http` sends it."""

_ids = itertools.count()


def new_token():
    return secrets.token_urlsafe(24)


def http(server, **options):
    """A client that the server takes for today's app. It loads no certificates, which is slow."""
    options["headers"] = TODAYS_APP | options.get("headers", {})
    options = {"verify": False, "trust_env": False, "timeout": PATIENCE, **options}
    return httpx.Client(base_url=server.url, **options)


def make_room(server, token=None, role="screen", **options):
    with http(server, **options) as client:
        return client.post("/api/rooms", json={"token": token or new_token(), "role": role})


def status(server, path):
    with http(server) as client:
        return client.get(path).status_code


def metric(server, name):
    with http(server) as client:
        lines = client.get("/metrics").text.splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.02)


def open_socket(server, **options):
    url = server.url.replace("http", "ws", 1) + "/ws"
    timeouts = {"open_timeout": PATIENCE, "close_timeout": 1, "ping_interval": None}
    return connect(url, proxy=None, **{**timeouts, **options})


class Guest:
    """Reads its socket all the time, and keeps every frame."""

    def __init__(self, code, role="phone", token=None):
        self.code, self.role, self.token = code, role, token or new_token()
        self.frames = []
        self.replies = {}
        self.room = self.update = self.socket = self._reader = None
        self._changed = asyncio.Event()

    @property
    def table(self):
        return self.update["table"]

    @property
    def you(self):
        return self.update["you"]

    @property
    def offered(self):
        return [item["action"] for item in self.you["bids"] + self.you["cards"] if item["action"]]

    @property
    def closed(self):
        return self._reader.done()

    def hello(self, **changes):
        fields = {"code": self.code, "token": self.token, "role": self.role}
        return {"type": "hello", "protocol": 1, **fields, **changes}

    async def connect(self, server, options=None, **changes):
        """The welcome, once the first update has followed it; or the refusal."""
        self.socket = await open_socket(server, **(options or {}))
        self._reader = asyncio.create_task(self._read(self.socket))
        self.update = None
        answer = await self.ask(self.hello(**changes))
        await self.until(lambda: self.update if answer["type"] == "welcome" else self.closed)
        return answer

    async def ask(self, message, request_id=None):
        """Raises `ConnectionError` if the socket closes before the answer."""
        self.replies.pop(request_id, None)
        try:
            await self.socket.send(json.dumps(message) if isinstance(message, dict) else message)
        except ConnectionClosed:
            await self._reader
        await self.until(lambda: request_id in self.replies)
        return self.replies[request_id]

    async def do(self, kind, request_id=None, **fields):
        request_id = request_id or f"r{next(_ids)}"
        message = {"type": "do", "id": request_id, "command": {"type": kind, **fields}}
        return await self.ask(message, request_id)

    async def must(self, kind, **fields):
        reply = await self.do(kind, **fields)
        assert reply["type"] == "done", reply

    async def say(self, remark):
        request_id = f"r{next(_ids)}"
        return await self.ask({"type": "say", "id": request_id, "remark": remark}, request_id)

    async def act(self, action=None, request_id=None):
        action = action or self.offered[0]
        return await self.do("act", request_id, step=self.table["step"], action=action)

    async def settle(self):
        """Returns after everything that the server had for this socket."""
        assert await self.ask({"type": "ping"}) == {"type": "pong"}

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if self.closed:
                    raise ConnectionError("the socket closed")
                self._changed.clear()
                await self._changed.wait()

    async def close(self):
        if self.socket:
            await self.socket.close()
            await self._reader

    def hear(self, message):
        self.room = message.get("room", self.room)
        if message["type"] == "update":
            self.update = message
        elif message["type"] != "invitation":
            self.replies[message.get("id")] = message

    async def _read(self, socket):
        try:
            async for frame in socket:
                self.frames.append(frame)
                self.hear(json.loads(frame))
                self._changed.set()
        except ConnectionClosed:
            pass
        finally:
            self._changed.set()


class Party:
    """A big screen and some phones, shared out between the servers."""

    def __init__(self, *servers, phones=4, start=True):
        self._servers, self._phones, self._start = servers, phones, start

    async def __aenter__(self):
        token = new_token()
        self.room = make_room(self._servers[0], token).json()
        self.code = self.room["code"]
        self.tv = Guest(self.code, "screen", token)
        self.phones = [Guest(self.code) for _ in range(self._phones)]
        self.everyone = [self.tv, *self.phones]
        await self.connect()
        for phone, name in zip(self.phones, NAMES, strict=False):
            await phone.must("join", name=name)
        if self._start:
            await self.tv.must("start")
        await self.agree()
        return self

    async def __aexit__(self, *error):
        await asyncio.gather(*(guest.close() for guest in self.everyone))

    async def connect(self):
        for guest, server in zip(self.everyone, itertools.cycle(self._servers)):
            assert (await guest.connect(server))["type"] == "welcome"

    async def guest(self, server=None, role="phone", token=None):
        guest = Guest(self.code, role, token)
        self.everyone.append(guest)
        assert (await guest.connect(server or self._servers[0]))["type"] == "welcome"
        return guest

    async def agree(self):
        """Waits until every open socket has seen what any of them has."""
        guests = [guest for guest in self.everyone if guest.update and not guest.closed]
        seq = max(guest.update["seq"] for guest in guests)
        for guest in guests:
            await guest.until(lambda guest=guest: guest.update["seq"] >= seq)

    async def mover(self):
        """The next phone that must move, or None once the game is over."""
        tv = self.tv
        await self.agree()
        await tv.until(
            lambda: (
                tv.table["phase"] == "game-over"
                or tv.table["hand"]["turn"] in range(len(self.phones))
            )
        )
        await self.agree()
        return next((phone for phone in self.phones if phone.offered), None)

    async def play(self, moves=10_000):
        for _ in range(moves):
            if not (phone := await self.mover()):
                break
            assert (await phone.act())["type"] == "done"
        await self.agree()
