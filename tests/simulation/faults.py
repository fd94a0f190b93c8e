"""Decides what goes wrong and when, and counts each fault as it strikes."""

from collections import Counter

from euchre.server.api.routes import new_room
from tests.simulation import devices
from tests.simulation.browser import Browser

CHANCES = {
    "crash at a commit": 0.002,
    "failed commit": 0.008,
    "doubtful commit": 0.008,
    "late commit": 0.008,
    "commit run twice": 0.008,
    "failed query": 0.003,
    "lost news": 0.008,
    "repeated news": 0.005,
    "repeated message": 0.02,
    "lost reply": 0.02,
    "lost snapshot": 0.15,
    "stale snapshot": 0.2,
    "corrupted snapshot": 0.3,
}
"""Of each commit, query, message, reply or load."""


class Faults:
    """A run draws only some kinds, so that the drastic ones do not always hide the subtle ones.

    Kinds that are given instead strike more often.
    """

    def __init__(self, world, kinds=None):
        self.counts = Counter()
        self.raging = False
        self.with_whims = world.rng.random() < 0.6
        """Whether people tap more than they must. It tries more code, but hides a stuck room."""
        self._world = world
        self._kinds = kinds or [kind for kind in KINDS if world.rng.random() < 0.7]
        self._strength = 5 if kinds else world.rng.choice([0.5, 1, 2])

    def strike(self, kind, odds=1):
        chance = CHANCES[kind] * odds * self._strength
        if self.raging and kind in self._kinds and self._world.rng.random() < chance:
            self._count(kind)
            return True
        return False

    def begin(self, run):
        self.raging = True
        for kind in self._kinds:
            if kind in _EVENTS:
                self._plan(run, kind)

    def _plan(self, run, kind):
        seconds = self._world.rng.expovariate(self._strength / _EVENTS[kind][0])
        self._world.after(seconds, self._happen, run, kind)

    def _happen(self, run, kind):
        if not self.raging:
            return
        _, among, harm = _EVENTS[kind]
        if victims := among(run):
            victim = self._world.rng.choice(victims)
            self._count(kind, victim.name)
            harm(run, victim, self._world.rng)
        self._plan(run, kind)

    def _count(self, kind, victim=""):
        self._world.note(f"FAULT {kind} {victim}")
        self.counts[kind] += 1


def _nodes(run):
    return run.cluster.serving


def _listeners(run):
    return [node for node in _nodes(run) if node.store.peers]


def _browsers(run):
    return [browser for browser in run.browsers if browser.wire]


def _stall(run, node, rng):
    node.loop.freeze()
    run.world.after(rng.choice([0.3, 2, 12]), node.loop.thaw)


def _jump_the_clock(run, node, rng):
    node.loop.jump(rng.choice([1, 20, 400, 4000]))


def _jump_the_database_clock(run, node, rng):
    """Unlike a node's monotonic clock, this one can go back too."""
    run.cluster.database.clock_error = rng.uniform(-15, 15)


def _cut_off(run, node, rng):
    until = run.world.now + rng.uniform(0.5, 6)
    for one in rng.choice([[node], _nodes(run)]):
        one.store.down_until = until


def _slow_down(run, node, rng):
    node.store.slow_until = run.world.now + rng.uniform(2, 10)


def _deafen(run, node, rng):
    node.store.deaf_until = run.world.now + rng.uniform(5, 30)


def _crowd(run, friend, rng):
    """Newcomers look in and ask for rooms, while a node falls behind again and again."""
    for _ in range(16):
        newcomer = Browser(run, friend.room, f"crowd{rng.randrange(10**6)}")
        run.world.after(rng.uniform(2, 6), newcomer.leave)
    loop = friend.wire.process.loop
    body = {"token": friend.token, "role": "phone"}
    for second in range(5):
        run.world.after(second, run.cluster.post, new_room, body, "crowd", lambda _: None)
        run.world.after(second, loop.freeze)
        run.world.after(second + 0.9, loop.thaw)


def _lose_messages(run, browser, rng):
    rng.choice([browser.wire.up, browser.wire.down]).broken = True


def _delay_messages(run, browser, rng):
    """Held for long enough, a command arrives after its own second try."""
    browser.wire.up.hold_up(rng.uniform(1, 10))


_EVENTS = {
    "crash": (40, _nodes, lambda run, node, rng: node.crash()),
    "restart": (80, _nodes, lambda run, node, rng: node.stop()),
    "stalled loop": (40, _nodes, _stall),
    "clock jump": (30, _nodes, _jump_the_clock),
    "database clock jump": (40, _nodes, _jump_the_database_clock),
    "database outage": (40, _nodes, _cut_off),
    "slow database": (40, _nodes, _slow_down),
    "no news for a while": (40, _listeners, _deafen),
    "crowd": (80, _browsers, _crowd),
    "cut connection": (10, _browsers, lambda run, one, rng: one.wire.cut()),
    "lost messages": (10, _browsers, _lose_messages),
    "delayed messages": (10, _browsers, _delay_messages),
    "congested connection": (15, _browsers, lambda run, one, rng: one.wire.congest(3)),
    "sleeping phone": (40, _browsers, lambda run, one, rng: one.sleep(rng.uniform(1, 40))),
    "lost device": (40, devices.while_there_is_space, devices.lose),
    "second device": (30, devices.while_there_is_space, devices.add_another),
    "removed device": (40, devices.linked, devices.remove_one),
    "false claim": (40, devices.seated_in_a_room, devices.claim_a_neighbour),
    "long stand-in": (40, devices.seated_in_a_room, devices.take_a_break),
}
"""The mean seconds between two of a kind, whom it can strike, and what it does."""

KINDS = [*CHANCES, *_EVENTS]
