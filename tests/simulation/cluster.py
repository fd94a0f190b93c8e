"""The real servers, behind a balancer that picks any of them. One that stops is started again."""

import asyncio
from types import SimpleNamespace

import msgspec
from starlette.requests import Request

from euchre.refusals import RefusalError
from euchre.server.node import Node
from euchre.server.sockets.route import SocketServer
from tests.simulation.network import HOST, Wire
from tests.simulation.store import SimulatedStore

_SHUTDOWN_SECONDS = 3


class Process:
    """One life of a node, from its start to its crash or its stop."""

    def __init__(self, cluster, name):
        self.name = name
        self.wires = []
        self.node = self.sockets = None
        self._cluster, self._world = cluster, cluster.world
        self.loop = self._world.new_loop()
        self.store = SimulatedStore(
            self._world, cluster.database, cluster.faults, self.loop, self.crash, cluster.size == 1
        )
        self._stopping = asyncio.Event()
        self._world.note(f"{name} starts")
        self.loop.create_task(self._serve())

    def crash(self):
        """When the machine dies too, nothing tells the browsers."""
        if self.loop.crashed:
            return
        self._world.note(f"{self.name} is gone")
        self.loop.crash()
        if self._world.rng.random() < 0.7:
            for wire in self.wires:
                wire.down.carry(wire.browser.lost, wire)
        self._cluster.replace(self)

    def stop(self):
        self.loop.call_soon(self._stopping.set)

    async def _serve(self):
        self.node = Node(self._cluster.settings, self.store)
        self.sockets = SocketServer(self.node)
        async with self.node.running():
            self._cluster.serving.append(self)
            await self._stopping.wait()
            self._cluster.withdraw(self)
            await self.sockets.close(_SHUTDOWN_SECONDS)
        self.crash()


class Cluster:
    def __init__(self, world, database, faults, settings, size, witness):
        self.world, self.database, self.faults = world, database, faults
        self.settings, self.size = settings, size
        self.serving = []
        self._witness = witness
        for number in range(1, size + 1):
            Process(self, f"node{number}")

    def withdraw(self, process):
        self.serving = [one for one in self.serving if one is not process]

    def replace(self, process):
        self.withdraw(process)
        self.world.after(self.world.rng.uniform(0.2, 4), Process, self, process.name)

    def connect(self, browser):
        """None if no node is up."""
        if not self.serving:
            return None
        process = self.world.rng.choice(self.serving)
        process.wires.append(Wire(self.world, process, browser, self._witness))
        return process.wires[-1]

    def post(self, route, body, address, on_reply):
        """Only a success is heard of. After a refusal or a silence, the caller asks again."""
        if not self.serving:
            return
        process = self.world.rng.choice(self.serving)
        scope = {
            "type": "http",
            "scheme": "http",
            "headers": [(b"host", HOST.encode())],
            "client": (address, 1),
            "app": SimpleNamespace(state=SimpleNamespace(node=process.node)),
        }

        async def receive():
            return {"type": "http.request", "body": msgspec.json.encode(body)}

        async def serve():
            try:
                response = await route(Request(scope, receive))
            except RefusalError as refusal:
                self.world.note(f"{process.name} refuses {address}: {refusal.code}")
                return
            if not self.faults.strike("lost reply"):
                self.world.after(0, on_reply, msgspec.json.decode(response.body))

        process.loop.create_task(serve())
