"""A player's phone, which keeps a history, and the things that befall a person's devices."""

from functools import partial
from itertools import count

from euchre.server.api.games import collect_games
from euchre.server.api.people import link_devices, manage_person, sync_copy
from tests.simulation.browser import Browser

_ASK_AGAIN_SECONDS = 2
_TRIES = 8
_SYNC_SECONDS = 5
_CLAIMS = 3


class Device(Browser):
    """It syncs and collects by the rules of `web/src/device`. A subclass plays."""

    def __init__(self, run, room, name, claims_to_be=None, is_waiting=False):
        super().__init__(run, room, name)
        self.claims_to_be, self.claims_made = claims_to_be, 0
        self.is_waiting = is_waiting
        """For a link, so it does not join by itself."""
        self.is_on_a_break = False
        self.records, self.games = set(), set()
        self._sent, self._copy, self._after, self._is_on = set(), None, 0, False
        self._cursor, self._turn, self._made = "", 0, count()
        self.world.after(self.rng.uniform(0, _SYNC_SECONDS), self._keep_history)

    @property
    def entry(self):
        """The id under which it plays, if it knows one."""
        raise NotImplementedError

    def another(self, **how):
        return type(self)(self.run, self.room, f"{self.name}+{self.rng.randrange(1000)}", **how)

    def come_in(self, claims):
        """Waits for an answer, claims its owner's place a few times, and then joins afresh."""
        if claims["own"] and self.run.faults.raging and self.rng.random() < 0.2:
            self.do("answer", request=claims["own"]["id"], approve=True)  # It must be refused.
        if self.is_waiting or (claims["own"] and self.rng.random() > 0.03):
            return
        listed = any(one["id"] == self.claims_to_be for one in claims["people"])
        if listed and self.claims_made < _CLAIMS:
            self.claims_made += 1
            self.do("claim", person=self.claims_to_be)
        else:
            self.do("join", name=self.new_name())

    def new_name(self):
        return f"{self.name.partition('+')[0]} {self.rng.randrange(10**6)}"

    def post(self, route, on_reply, **body):
        self.run.cluster.post(route, {"token": self.token, **body}, self.name, on_reply)

    def insist(self, route, then, **body):
        """Asks a few times, until there is an answer."""
        answers = []

        def heard(reply):
            answers.append(reply)
            if len(answers) == 1:
                then(reply)

        def ask():
            if self.run.faults.raging and not (answers or self.has_left):
                self.post(route, heard, **body)

        for attempt in range(_TRIES):
            self.world.after(attempt * _ASK_AGAIN_SECONDS, ask)

    def _keep_history(self):
        if self.has_left:
            return
        self.world.after(_SYNC_SECONDS, self._keep_history)
        if self.run.faults.raging and self.rng.random() < 0.3:
            self.records.add(f"{self.name} solo {next(self._made)}")
        self._turn += 1
        self._sync(self._turn)
        self._collect(self._turn)

    def _sync(self, turn):
        checks, asked_at, add = self.run.checks.people, self.world.now, self.records - self._sent

        def synced(reply):
            checks.given_records(self, [one["text"] for one in reply["records"]], asked_at)
            if turn != self._turn:
                return
            if reply["copy"] != self._copy:
                self._sent = set()
            self._is_on, self._copy, self._after = reply["is_on"], reply["copy"], reply["after"]
            news = {one["text"] for one in reply["records"]}
            self.records |= news
            self._sent |= (news | add) if self._is_on else set()

        if not self._is_on:
            self.post(manage_person, lambda _: None, type="switch", on=True)
        checks.sending(self, add)
        self.post(sync_copy, synced, copy=self._copy, after=self._after, add=sorted(add), drop=[])

    def _collect(self, turn):
        asked_at = self.world.now

        def collected(reply):
            self.run.checks.people.given_games(self, reply["games"], asked_at)
            if turn == self._turn:
                self._cursor = reply["cursor"]
                self.games |= {game["id"] for game in reply["games"]}

        self.post(collect_games, collected, after=self._cursor)


def lose(run, phone, rng):
    """Its owner comes back on another. Sometimes a rival claims to be them at the same moment."""
    phone.leave()
    for _ in range(rng.choice([1, 1, 2])):
        phone.another(claims_to_be=phone.entry)


def add_another(run, first, rng):
    """The new device may have joined under a name of its own before the link is made."""
    second = first.another(is_waiting=rng.random() < 0.5)
    run.world.after(_TRIES * _ASK_AGAIN_SECONDS, setattr, second, "is_waiting", False)
    party = {"name": "Me", "label": "phone"}

    def offered(link):
        secret = link["offer"]["secret"]

        def accepted(_):
            first.insist(link_devices, done, type="approve", secret=secret)

        second.insist(link_devices, accepted, type="accept", secret=secret, **party)

    def done(_):
        run.counts["devices linked"] += 1

    offer = partial(first.insist, link_devices, offered, type="offer", **party)
    run.world.after(rng.uniform(0, 5), offer)


def remove_one(run, phone, rng):
    device = rng.choice(run.checks.people.now(phone).devices)

    def removed(_):
        run.counts["devices removed"] += 1

    phone.insist(manage_person, removed, type="remove", device=device.id)


def claim_a_neighbour(run, phone, rng):
    """A player gets up with their cards in mind, and says that they are somebody else."""
    others = [one.entry for one in seated_in_a_room(run) if one.entry != phone.entry]
    phone.claims_to_be, phone.claims_made = rng.choice(others or [None]), 0
    phone.do("leave")


def take_a_break(run, phone, rng):
    phone.do("stand_in", seat=phone.update["you"]["seat"])
    phone.is_on_a_break = True
    run.world.after(rng.uniform(3, 15), setattr, phone, "is_on_a_break", False)


def phones(run):
    return [one for one in run.browsers if isinstance(one, Device)]


def while_there_is_space(run):
    """The phones that have a place, in rooms that could hold a few more."""
    return [
        phone
        for phone in phones(run)
        if phone.entry and sum(other.room is phone.room for other in phones(run)) < 10
    ]


def seated_in_a_room(run):
    live = [one for one in phones(run) if one.is_live and not one.tournament]
    return [one for one in live if one.update["you"]["seat"] is not None]


def linked(run):
    return [one for one in phones(run) if len(run.checks.people.now(one).devices) > 1]
