"""Tables that play on through any fault, as browsers do, and an audit of what they were told."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from euchre.server.rooms.keys import idempotency_key_for, key_for
from euchre.table import Presence, Table, replay
from tests.support.databases import sql
from tests.support.sockets import Party, eventually
from tests.support.views import Views

_TRY_AGAIN = ("not_saved", "server_busy")
_GAME_FACTS = ("phase", "step", "score", "hand", "pace")


class Regular:
    """Reconnects to any server, and sends a command again, by its id, until it is answered."""

    def __init__(self, guest, servers, rng):
        self.guest, self._servers, self._rng = guest, servers, rng
        self.key = key_for(guest.token, guest.role)
        self.sent, self.answers = {}, {}
        self.retries = 0

    async def play(self):
        while True:
            try:
                await self.guest.until(self._next_command)
            except (ConnectionError, TimeoutError):
                await self._reconnect()
            else:
                await self._insist(self._next_command())

    def _next_command(self):
        guest = self.guest
        if guest.role == "phone":
            step = guest.table["step"]
            return guest.offered and {"type": "act", "step": step, "action": guest.offered[-1]}
        if guest.table["phase"] == "game-over":
            return {"type": "rematch"}
        # A move quotes its step, but only the id stops this command from applying twice.
        if guest.table["step"] > 4 * len(self.sent):
            return {"type": "configure", "pace": self._rng.choice(["normal", "quick"])}
        return None

    async def _insist(self, command):
        request_id = f"tap{len(self.sent)}"
        self.sent[request_id] = command
        while True:
            try:
                message = {"type": "do", "id": request_id, "command": command}
                reply = await self.guest.ask(message, request_id)
            except ConnectionError:
                await self._reconnect()
            else:
                if reply.get("code") not in _TRY_AGAIN:
                    self.answers[request_id] = reply["type"]
                    return
                await asyncio.sleep(0.1)
            self.retries += 1

    async def _reconnect(self):
        while True:
            await self.guest.close()
            with suppress(OSError, WebSocketException):
                answer = await self.guest.connect(self._rng.choice(self._servers))
                if answer["type"] == "welcome":
                    return
                assert answer["code"] in _TRY_AGAIN, answer
            await asyncio.sleep(0.1)


class LiveGames:
    """Each table is a big screen, three phones and a bot, playing as fast as they are allowed."""

    def __init__(self, *servers, tables=2, seed=1):
        self._servers, self._tables, self._rng = servers, tables, Random(seed)
        self._database = servers[0].database
        self.parties, self._tasks = {}, []

    async def __aenter__(self):
        for _ in range(self._tables):
            party = await Party(*self._servers, phones=3).__aenter__()
            self.parties[party] = [Regular(one, self._servers, self._rng) for one in party.everyone]
        self._tasks = [asyncio.create_task(regular.play()) for regular in self.regulars]
        return self

    async def __aexit__(self, *error):
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        await asyncio.gather(*(party.__aexit__() for party in self.parties))

    @property
    def regulars(self):
        return [regular for regulars in self.parties.values() for regular in regulars]

    async def until(self, condition):
        # A player's task ends only by failing, and its result is that failure.
        await eventually(lambda: any(t.result() for t in self._tasks if t.done()) or condition())

    async def go_on(self, answers=20):
        """Returns once every table has been answered so many more times."""

        def counts():
            return [sum(len(one.answers) for one in table) for table in self.parties.values()]

        before = counts()
        await self.until(
            lambda: all(now >= then + answers for now, then in zip(counts(), before, strict=True))
        )

    def audit(self):
        """Counts each way in which the log differs from what the players did and saw."""
        faults = Counter()
        for party, regulars in self.parties.items():
            query = "SELECT seq, body, command FROM entries WHERE room = ? ORDER BY seq"
            faults += _audit(sql(self._database, query, party.room["id"]), regulars)
        return faults


def _audit(rows, regulars):
    faults = Counter()
    table, shown, logged = Table(), {}, {}
    for seq, body, mark in rows:
        events = json.loads(body)
        if mark:
            logged.setdefault(mark, []).append((table.step, events))
        elif events and events[0]["type"] == "acted" and table.roster.member_at(table.turn):
            faults["a bot played for a person"] += 1
        table = replay(events, table)
        shown[seq] = _game_facts(Views(table, Presence()).public())

    for regular in regulars:
        for request_id, command in regular.sent.items():
            found = logged.get(idempotency_key_for(regular.key, request_id), [])
            answer = regular.answers.get(request_id)
            faults["lost"] += answer == "done" and not found
            faults["doubled"] += len(found) > 1
            faults["refused but applied"] += answer == "refused" and bool(found)
            if found and command["type"] == "act":
                as_asked = command["step"], [{"type": "acted", "action": command["action"]}]
                faults["altered"] += found[0] != as_asked
        latest = 0
        for message in map(json.loads, regular.guest.frames):
            if message["type"] == "update":
                saved = shown.get(message["seq"])
                faults["shown but not saved"] += _game_facts(message["table"]) != saved
                faults["went backwards"] += message["seq"] < latest
                latest = message["seq"]
    return faults


def _game_facts(view):
    return [view[fact] for fact in _GAME_FACTS]
