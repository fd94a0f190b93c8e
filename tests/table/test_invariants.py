"""Phones and screens come, go, and send every command there is. The seats' promises must hold.

People lose their devices, link them, and claim to be one another. What each person has seen is
worked out from the views that they were sent, not from the table.
"""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from copy import copy
from random import Random
from typing import get_args, get_type_hints

import pytest

from euchre.refusals import RefusalError
from euchre.server.wire import to_json
from euchre.shapes import conform
from euchre.table import REMARKS, Command, Event, View, due, replay, share_a_deal
from tests.support.tables import SCREEN, TV, Evening
from tests.support.views import Views

PHONES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus")
KINDS = [get_args(get_type_hints(shape)["type"])[0] for shape in get_args(Command)]
# Left to chance, few requests would be answered and few games would reach their end.
WEIGHTS = {"join": 4, "answer": 6, "ask_for_seat": 4, "sit": 2, "end_game": 0.04, "leave": 0.6}
WEIGHTS |= {"rematch": 3, "remove": 0.5, "step_out": 0.4, "claim": 3, "start": 2}


class WatchedEvening(Evening):
    """An evening that builds and checks each view once for each change, since many people look."""

    _looked_at = (None, None)

    def sees(self, key):
        table, presence = self._looked_at
        viewer = self.viewer(key)
        if table is not self.table or presence != self.presence:
            self._looked_at = self.table, self.presence
            first = super().sees(key)
            self._public, self._own = first["table"], {viewer: first["you"]}
        elif viewer not in self._own:
            self._own[viewer] = Views(table, presence).own(viewer)
            assert json.loads(to_json(self._cache.own(viewer))) == self._own[viewer]
        return {"table": self._public, "you": self._own[viewer]}


class AnyEvening:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.evening = WatchedEvening(seed=seed, screen=seed % 2)
        if not seed % 2:
            self.evening.apply([{"type": "made", "key": "Ana"}])
        self.phones = list(PHONES)
        self.hands_shown = defaultdict(set)
        self.happened = Counter()
        self.here_before = frozenset()
        self.scheme = [("Ana", "join", {"name": "Ana"}), ("Ana", "configure", {"locked": False})]

    @property
    def keys(self):
        return [*self.phones, TV, self.phones[0] + SCREEN, self.phones[4] + SCREEN]

    def take_a_step(self):
        evening, rng = self.evening, self.rng
        key, roll = rng.choice(self.keys), rng.random()
        if self.scheme:
            key, kind, fields = self.scheme.pop(0)
            evening.connect(key)
            self.send(key, kind, self.fields(key) | fields)
        elif evening.table.stage == "game-over" and roll > 0.85:
            self.scheme = [(rng.choice([TV, key]), "rematch", {})]
        elif evening.table.roster.locked and roll > 0.97:
            self.scheme = [(rng.choice([TV, key]), "configure", {"locked": False})]
        elif roll < 0.005:
            self.link(*rng.sample(self.phones, 2))
        elif roll < 0.012:
            # With its maker's phone gone too, a room with no big screen would soon stand still.
            self.lose(rng.choice(self.phones[0 if evening.table.roster.host_screens else 1 :]))
        elif roll < 0.03:
            self.scheme = self.comeback(rng.choice(self.phones))
        elif roll < 0.12:
            evening.drop(key, in_grace=rng.random() < 0.3)
        elif roll < 0.14:
            evening.say(key, rng.choice(REMARKS))
        elif roll < 0.46:
            with suppress(RefusalError):
                self.move_on()
        else:
            evening.connect(key)
            self.no_request_outlasts_its_owners_return(key)
            [kind] = rng.choices(KINDS, [WEIGHTS.get(kind, 1) for kind in KINDS])
            if kind != "join" or key in self.phones:
                self.send(key, kind, self.fields(key))
        views = {key: evening.sees(key) for key in sorted(evening.presence.connected)}
        self.the_table_is_whole()
        self.nobody_sees_two_hands(views)
        self.one_person_has_one_line()
        self.there_is_a_way_on(views)
        self.everyone_sits_or_waits(views)

    def comeback(self, key):
        """Somebody leaves and returns under another name, which chance alone seldom brings."""
        name = self.rng.choice([*PHONES, f"{key} again"])
        answerer = self.rng.choice(self.keys)
        return [(key, "leave", {}), (key, "join", {"name": name}), (answerer, "answer", {})]

    def retire(self, key):
        """Puts a new phone in the place of one that never connects under this key again."""
        self.happened["phones"] += 1
        spare = self.phones[self.phones.index(key)] = f"Phone {self.happened['phones']}"
        for one in (key, key + SCREEN):
            self.evening.drop(one)
        return spare

    def lose(self, key):
        """Its owner and somebody else both claim the entry, and then somebody answers."""
        claim = {"person": self.evening.sees(key)["you"]["member"] or 0}
        askers = [self.retire(key), self.rng.choice(self.phones)]
        answers = [(self.rng.choice(self.keys), "answer", {}) for _ in range(3)]
        self.scheme = [*((asker, "claim", claim) for asker in askers), *answers]

    def link(self, key, other):
        """A server refuses to link two people in one deal, but might learn of it too late."""
        evening = self.evening
        both = evening.viewer(key).keys, evening.viewer(other).keys
        self.happened["linked in one deal"] += share_a_deal(evening.table, *both)
        evening.link(key, other)
        self.retire(other)
        for _, deal in [one for one in self.hands_shown if one[0] == other]:
            self.hands_shown[key, deal] |= self.hands_shown[other, deal]
        before = len(evening.log)
        evening.connect(key)
        self.happened.update(f"{event['type']} by a link" for event in evening.log[before:])
        roster = evening.table.roster
        assert {one.key for one in (*roster.members, *roster.former)} & both[1] == set()

    def move_on(self):
        evening = self.evening
        if evening.on_turn in evening.presence.connected and self.rng.random() < 0.9:
            evening.advance()
        elif due(evening.table):
            evening.wait()

    def fields(self, key):
        evening, rng = self.evening, self.rng
        roster = evening.table.roster
        people = [0, *(one.id for one in (*roster.members, *roster.former))]
        return {
            "step": evening.table.step,
            "action": rng.choice([*evening.offered(key), "pass"]),
            "name": rng.choice([key, key, key, rng.choice(PHONES), "Maple"]),
            "person": rng.choice(people),
            "into": rng.choice(people),
            "own_name": rng.random() < 0.4,
            "seat": rng.randrange(4),
            "member": rng.choice([0, *(member.id for member in roster.members)]),
            "level": rng.choice(["easy", "medium"]),
            "options": {"hands": 1, "stick_the_dealer": rng.random() < 0.5},
            "rotate": rng.random() < 0.5,
            "next_up": rng.choice([None, "longest_waiting", "winners_stay"]),
            "locked": rng.random() < 0.15,
            "tournament": "BCDF",
            "request": rng.choice([request.id for request in roster.requests] or [0]),
            "approve": rng.random() < 0.6,
        }

    def send(self, key, kind, fields):
        evening = self.evening
        before, view = evening.table, evening.sees(key)
        you = view["you"]
        request = next((r for r in before.roster.requests if r.id == fields["request"]), None)
        asker = request.key if request else None
        own_request = kind == "answer" and asker in evening.viewer(key).keys
        try:
            events = evening.do(key, kind, **fields)
        except RefusalError as refusal:
            self.happened["own approval refused"] += own_request and asker != key
            self.happened["second hand refused"] += "another seat's cards" in str(refusal)
            self.happened["locked out"] += "locked" in str(refusal)
            return
        if not events:
            return
        self.happened.update({kind, *(event["type"] for event in events)})
        assert not (own_request and fields["approve"]), "approved their own request"
        self.the_door_holds(key, kind, before, you)
        self.each_game_counts_once(before, events)
        if kind == "answer" and fields["approve"] and request.person:
            assert request.person not in [one.person for one in evening.table.roster.requests]
        if any(event["type"] == "asked" for event in events):
            assert evening.table.roster.members == before.roster.members, "asking made a member"
        if any(event["type"] == "merged" for event in events):
            assert you["has_a_say"] or you["member"] == request.person
            assert kind == "answer" or before.stage != "playing"
            return
        self.the_queue_keeps_its_order(view["table"])
        if kind in ("start", "rematch") and evening.on_turn:
            assert evening.on_turn in evening.presence.connected, "a game waits for the absent"
        if kind == "rematch":
            self.a_rematch_does_what_it_showed(view["table"], before, fields["next_up"])

        for owner in before.roster.seated:
            is_absent = owner.key not in evening.presence.connected
            gave_way = (owner.stepped_out or is_absent) and kind in ("start", "rematch")
            if owner.key == key or gave_way or (kind, fields["member"]) == ("remove", owner.id):
                continue
            now = evening.table.roster.member_with(owner.key)
            put_out = evening.table.roster.seat_of(now) is None
            if owner.key in evening.presence.connected and put_out:
                # Between games the host arranges the seats, but everyone stays in the room.
                assert before.stage != "playing" and now, "a present player was put out"
            if put_out or now.stood_in_for > owner.stood_in_for:
                assert you["has_a_say"], "a newcomer had a say over another's seat"
        if kind not in ("set_level", "configure"):
            assert set(evening.table.roster.bots) == set(before.roster.bots)

    def each_game_counts_once(self, before, events):
        """A game is never lost, and counts for nobody new unless two entries became one."""
        table = self.evening.table
        assert len({game.id for game in table.played}) == len(table.played) >= len(before.played)
        if not any(event["type"] == "merged" for event in events):
            assert table.played[: len(before.played)] == before.played

    def the_door_holds(self, key, kind, before, you):
        roster = self.evening.table.roster
        if kind == "remove" or roster.locked != before.roster.locked:
            assert you["control"]
        if kind == "remove":
            assert you["has_a_say"]
            assert roster.member(before.roster.host) == before.roster.member(before.roster.host)
            [gone] = {one.key for one in before.roster.members} - {m.key for m in roster.members}
            told = self.evening.sees(gone)["you"]
            assert told["removed"] and not (told["member"] or told["cards"] or told["control"])
        if before.roster.locked:
            inside = {one.key for one in before.roster.members}
            for entered in {one.key for one in roster.members} - inside:
                assert entered not in before.roster.removed, "a removed guest came back"
                # The table approved them, or their browser was given control in either role.
                assert kind == "answer" or self.evening.viewer(entered).keys & {
                    *roster.host_screens,
                    roster.creator,
                }

    def the_queue_keeps_its_order(self, was):
        earlier, now = (
            [one["member"] for one in table["queue"]] for table in (was, self.evening.public)
        )
        still_waiting = [member for member in earlier if member in now]
        assert now[: len(still_waiting)] == still_waiting, "somebody jumped the queue"

    def a_rematch_does_what_it_showed(self, was, before, next_up):
        roster = self.evening.table.roster
        came = [one for one in before.roster.waiting if one.id in roster.seats]
        went = [one for one in before.roster.seated if one.id not in roster.seats]
        ready = [one["name"] for one in was["queue"] if not (one["away"] or one["stepped_out"])]
        assert [one.name for one in came] == ready[: len(came)]
        assert not any(one.stepped_out for one in roster.seated)
        if next_up is None:
            assert all(one.stepped_out for one in went)
        elif came:
            shown = {"coming": [one.name for one in came], "going": [one.name for one in went]}
            promised = next(one for one in was["rematches"] if one["next_up"] == next_up)
            assert shown.items() <= promised.items()
            bots_gone = before.roster.seats.count(None) - roster.seats.count(None)
            assert len(promised["bots_going"]) == max(bots_gone, 0)
            self.happened[next_up] += 1
        if next_up == "winners_stay":
            game = before.played[-1]
            assert all(
                one.stepped_out or one.id not in game.players[game.winner :: 2]
                for one in went
                if one.key in self.evening.presence.connected
            )

    def everyone_sits_or_waits(self, views):
        public, roster = self.evening.public, self.evening.table.roster
        listed = [one["member"] for one in public["seats"] + public["queue"] if one["member"]]
        assert sorted(listed) == sorted(member.id for member in roster.members)
        assert all(said["member"] in listed for said in public["remarks"])
        self.happened["remark"] += bool(public["remarks"])
        for you in (view["you"] for view in views.values()):
            assert you["seat"] is not None or not (you["cards"] or you["bids"] or you["position"])
            assert not (you["removed"] and you["member"])

    def no_request_outlasts_its_owners_return(self, key):
        roster = self.evening.table.roster
        if key not in self.here_before and (member := roster.member_with(key)):
            assert member.id not in [request.person for request in roster.requests]

    def the_table_is_whole(self):
        roster = self.evening.table.roster
        self.here_before = self.evening.presence.connected
        sitters = [member for member in roster.seats if member is not None]
        assert len(set(sitters)) == len(sitters) == len(roster.seated)
        assert len({member.key for member in roster.members}) == len(roster.members)
        if (host := roster.member(roster.host)) and host.key in self.here_before:
            assert self.evening.public["leader"] == host.id
        names = [member.name.casefold() for member in (*roster.members, *roster.former)]
        assert len(set(names)) == len(names)
        assert len({seat["name"] for seat in self.evening.public["seats"]}) == 4

    def nobody_sees_two_hands(self, views):
        for key, view in views.items():
            if view["you"]["cards"]:
                assert key in self.phones
                deal = self.evening.table.paced.game.hand.deal
                self.hands_shown[key, deal].add(view["you"]["seat"])
                assert len(self.hands_shown[key, deal]) == 1, f"{key} has seen two hands"

    def one_person_has_one_line(self):
        table = self.evening.table
        if evening := self.evening.public["evening"]:
            names = [line["name"].casefold() for line in evening["tally"]]
            assert len(set(names)) == len(names)
            browsers = [person.key for person in (*table.roster.members, *table.roster.former)]
            assert len(set(browsers)) == len(browsers)
            assert all(line["played"] <= len(table.played) for line in evening["tally"])

    def there_is_a_way_on(self, views):
        """Somebody who is here can move things on, or everyone waiting is told that nobody can."""
        evening = self.evening
        for view in views.values():
            you = view["you"]
            if you["request"] is not None:
                heard = any(you["request"] in other["you"]["to_answer"] for other in views.values())
                assert heard != you["nobody_to_ask"]
                self.happened["told that nobody can answer"] += you["nobody_to_ask"]

        guests = [view["you"] for view in views.values() if view["you"]["member"]]
        if not guests:
            return
        if evening.table.stage != "playing":
            kind = "start" if evening.table.stage == "lobby" else "rematch"
            assert self.somebody_can(views, kind)
        elif evening.on_turn in views:
            assert evening.offered(evening.on_turn)
        elif evening.on_turn is None:
            assert due(evening.table)
        elif evening.presence.lapsed(evening.on_turn) and not self.somebody_can(
            views, "stand_in", seat=evening.table.turn
        ):
            assert all(you["nobody_to_ask"] or you["request"] for you in guests)
            self.happened["told that nobody can seat a bot"] += 1

    def somebody_can(self, keys, kind, **fields):
        for key in keys:
            trial = copy(self.evening)
            trial.log, trial.rng = [], Random(0)
            with suppress(RefusalError):
                return bool(trial.do(key, kind, **fields))
        return False


@pytest.fixture(scope="module")
def evenings():
    evenings = [AnyEvening(seed) for seed in range(6)]
    for one in evenings:
        for _ in range(1700):
            one.take_a_step()
        # Chance alone seldom unlocks a room.
        one.scheme = [(TV, "configure", {"locked": locked}) for locked in (True, False)]
        while one.scheme:
            one.take_a_step()
    return evenings


def test_the_invariants_hold_through_every_command_and_every_kind_of_trouble(evenings):
    happened = sum((one.happened for one in evenings), Counter())
    troubles = [
        *("reclaimed", "accepted", "own approval refused", "second hand refused"),
        *("longest_waiting", "winners_stay", "locked out", "unlocked", "remark"),
        *("merged", "missed", "became_host", "stood_in", "linked in one deal"),
        *("merged by a link", "reclaimed by a link"),
        *("told that nobody can answer", "told that nobody can seat a bot"),
    ]
    assert [name for name in (*KINDS, *troubles) if not happened[name]] == []
    assert sum(len(one.evening.table.played) for one in evenings) >= len(evenings)


def test_any_log_replays_from_its_json_and_any_view_has_its_shape(evenings):
    for one in evenings:
        evening = one.evening
        log = conform(json.loads(json.dumps(evening.log)), list[Event], "log")
        assert replay(log) == evening.table
        for key in one.keys:
            conform(json.loads(json.dumps(evening.sees(key))), View, "view")
