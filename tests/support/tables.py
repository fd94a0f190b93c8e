"""A table driven through its pure functions, with people known by their names."""

import json
from dataclasses import replace
from random import Random

from euchre.rules import Deal
from euchre.server.rooms.view_cache import ViewCache
from euchre.server.wire import to_json
from euchre.table import (
    Presence,
    Said,
    Table,
    carry_out,
    decide,
    due,
    greeting,
    recognition,
    replay,
    started,
)
from euchre.viewer import Viewer
from tests.support.views import Views

TV = "tv"
SCREEN = "'s screen"


def viewer(key, linked=()):
    """Ana's browser is "Ana" as a phone, and "Ana's screen" as a big screen.

    `linked` has the phones' keys of her other devices, from before they were linked.
    """
    twin = key.removesuffix(SCREEN) if key.endswith(SCREEN) else key + SCREEN
    aliases = frozenset(one + role for one in linked for role in ("", SCREEN))
    return Viewer(key, twin, key == TV or key.endswith(SCREEN), aliases)


class Evening:
    def __init__(self, *names, seed=1, screen=True):
        self.rng = Random(seed)
        self.table = Table()
        self.log = []
        self.linked = {}
        self.presence = Presence(frozenset({TV} if screen else ()))
        self._cache = ViewCache(self.table, self.presence)
        if screen:
            self.apply([{"type": "hosted", "key": TV}])
        for name in names:
            self.arrive(name)

    def apply(self, events):
        self.table = replay(events, self.table)
        self.log += events
        return events

    def do(self, key, kind, **fields):
        command = {"type": kind, **fields}
        return self.apply(decide(self.table, self.viewer(key), command, self.presence, self.rng))

    def connect(self, key):
        is_new = key not in self.presence.connected
        self.presence = Presence(self.presence.connected | {key}, self.presence.in_grace - {key})
        if is_new:
            self.apply(recognition(self.table, self.viewer(key)))
            self.apply(greeting(self.table, self.viewer(key), self.presence))

    def viewer(self, key):
        return viewer(key, self.linked.get(key.removesuffix(SCREEN), ()))

    def link(self, key, other):
        """Makes two people one. A server then closes their sockets, and they return as `key`."""
        self.linked[key] = {other, *self.linked.get(key, ()), *self.linked.pop(other, ())}
        for one in self.viewer(key).keys:
            self.drop(one, in_grace=True)

    def drop(self, key, *, in_grace=False):
        grace = self.presence.in_grace | {key} if in_grace else self.presence.in_grace - {key}
        self.presence = Presence(self.presence.connected - {key}, grace)

    def say(self, key, remark):
        self.presence = replace(self.presence, remarks=(Said(key, remark),))

    def arrive(self, key, name=None):
        self.connect(key)
        return self.do(key, "join", name=key if name is None else name)

    def start_with(self, deal: Deal):
        self.apply([started(deal)])

    def sees(self, key):
        """Through JSON that is remembered as a room's is, and so is checked at every look."""
        cache = self._cache = self._cache.after(self.table, self.presence)
        seen = Views(self.table, self.presence).of(self.viewer(key))
        sent = json.loads(
            to_json({"table": cache.public(None), "you": cache.own(self.viewer(key))})
        )
        assert sent == seen
        return seen

    @property
    def public(self):
        return self.sees(TV)["table"]

    @property
    def on_turn(self):
        """The key of the person who must move, if a person must."""
        seat, roster = self.table.turn, self.table.roster
        return None if seat is None or roster.bot_plays(seat) else roster.member_at(seat).key

    def offered(self, key):
        you = self.sees(key)["you"]
        return [item["action"] for item in you["bids"] + you["cards"] if item["action"]]

    def act(self, action, key=None):
        return self.do(key or self.on_turn, "act", step=self.table.step, action=action)

    def wait(self):
        """Lets whatever is due happen."""
        assert due(self.table)
        return self.apply(carry_out(self.table, self.rng))

    def advance(self):
        if key := self.on_turn:
            return self.act(self.rng.choice(self.offered(key)))
        return self.wait()

    def play_until(self, condition):
        for _ in range(5000):
            if condition(self.public):
                return
            self.advance()
        raise AssertionError("the table never got there")

    def finish_game(self):
        self.play_until(lambda table: table["phase"] == "game-over")
