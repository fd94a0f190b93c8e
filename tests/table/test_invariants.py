"""Phones and screens come, go, and send every command there is. The seats' promises must hold.

What each browser has seen is worked out from the views that it was sent, not from the table.
"""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from copy import copy
from random import Random
from typing import get_args, get_type_hints

import pytest

from euchre.refusals import RefusalError
from euchre.shapes import conform
from euchre.table import REMARKS, Command, Event, View, due, replay
from tests.support.tables import SCREEN, TV, Evening, viewer

PHONES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus")
KEYS = (*PHONES, TV, "Ana" + SCREEN, "Eve" + SCREEN)
KINDS = [get_args(get_type_hints(shape)["type"])[0] for shape in get_args(Command)]
# Left to chance, few requests would be answered and few games would reach their end.
WEIGHTS = {"join": 4, "answer": 6, "ask_for_seat": 4, "sit": 2, "end_game": 0.04, "leave": 0.6}
WEIGHTS |= {"rematch": 3, "remove": 0.5, "step_out": 0.4}


class AnyEvening:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.evening = Evening(seed=seed, screen=seed % 2)
        self.hands_shown = defaultdict(set)
        self.happened = Counter()
        self.here_before = frozenset()
        self.scheme = []

    def take_a_step(self):
        evening, rng = self.evening, self.rng
        key, roll = rng.choice(KEYS), rng.random()
        if self.scheme:
            key, kind, fields = self.scheme.pop(0)
            evening.connect(key)
            self.send(key, kind, self.fields(key) | fields)
        elif roll < 0.02:
            self.scheme = self.comeback(rng.choice(PHONES))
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
            if kind != "join" or key in PHONES:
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
        answerer = self.rng.choice(KEYS)
        return [(key, "leave", {}), (key, "join", {"name": name}), (answerer, "answer", {})]

    def move_on(self):
        evening = self.evening
        if evening.on_turn in evening.presence.connected and self.rng.random() < 0.9:
            evening.advance()
        elif due(evening.table):
            evening.wait()

    def fields(self, key):
        evening, rng = self.evening, self.rng
        roster = evening.table.roster
        return {
            "step": evening.table.step,
            "action": rng.choice([*evening.offered(key), "pass"]),
            "name": rng.choice([key, key, key, rng.choice(PHONES), "Maple"]),
            "returning": rng.random() < 0.5,
            "own_name": rng.random() < 0.4,
            "seat": rng.randrange(4),
            "member": rng.choice([0, *(member.id for member in roster.members)]),
            "level": rng.choice(["easy", "medium"]),
            "options": {"target": 5, "stick_the_dealer": rng.random() < 0.5},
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
        asker = next((r.key for r in before.roster.requests if r.id == fields["request"]), None)
        own_request = kind == "answer" and asker in viewer(key).keys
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
        self.the_queue_keeps_its_order(view["table"])
        if kind == "rematch":
            self.a_rematch_does_what_it_showed(view["table"], before, fields["next_up"])

        for owner in before.roster.seated:
            gave_way = owner.stepped_out and kind in ("start", "rematch")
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

    def the_door_holds(self, key, kind, before, you):
        roster = self.evening.table.roster
        if kind == "remove" or roster.locked != before.roster.locked:
            assert you["control"]
        if kind == "remove":
            assert you["has_a_say"]
            [gone] = {one.key for one in before.roster.members} - {m.key for m in roster.members}
            told = self.evening.sees(gone)["you"]
            assert told["removed"] and not (told["member"] or told["cards"] or told["control"])
        if before.roster.locked:
            inside = {one.key for one in before.roster.members}
            for entered in {one.key for one in roster.members} - inside:
                assert entered not in before.roster.removed, "a removed guest came back"
                # The table approved them, or their browser was given control in either role.
                assert kind == "answer" or viewer(entered).keys & roster.host_screens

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
                one.stepped_out or one.id not in game.players[game.winner :: 2] for one in went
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
        seat = roster.seat_of(roster.member_with(key))
        if key not in self.here_before and seat is not None:
            assert seat not in [request.seat for request in roster.requests]

    def the_table_is_whole(self):
        roster = self.evening.table.roster
        self.here_before = self.evening.presence.connected
        sitters = [member for member in roster.seats if member is not None]
        assert len(set(sitters)) == len(sitters) == len(roster.seated)
        assert len({member.key for member in roster.members}) == len(roster.members)
        names = [member.name.casefold() for member in roster.members]
        assert len(set(names)) == len(names)
        assert len({seat["name"] for seat in self.evening.public["seats"]}) == 4

    def nobody_sees_two_hands(self, views):
        for key, view in views.items():
            if view["you"]["cards"]:
                assert key in PHONES
                deal = self.evening.table.paced.game.hand.deal
                self.hands_shown[key, deal].add(view["you"]["seat"])
                assert len(self.hands_shown[key, deal]) == 1, f"{key} has seen two hands"

    def one_person_has_one_line(self):
        table = self.evening.table
        if evening := self.evening.public["evening"]:
            names = [line["name"].casefold() for line in evening["tally"]]
            assert len(set(names)) == len(names)
            in_tally = {player for game in table.played for player in game.players}
            people = [*table.roster.members, *table.roster.former]
            here = table.roster.members
            browsers = [person.key for person in people if person.id in in_tally or person in here]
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
    return evenings


def test_the_invariants_hold_through_every_command_and_every_kind_of_trouble(evenings):
    happened = sum((one.happened for one in evenings), Counter())
    troubles = [
        *("reclaimed", "accepted", "own approval refused", "second hand refused"),
        *("longest_waiting", "winners_stay", "locked out", "unlocked", "remark"),
        *("told that nobody can answer", "told that nobody can seat a bot"),
    ]
    assert [name for name in (*KINDS, *troubles) if not happened[name]] == []
    assert sum(len(one.evening.table.played) for one in evenings) >= len(evenings)


def test_any_log_replays_from_its_json_and_any_view_has_its_shape(evenings):
    for evening in (one.evening for one in evenings):
        log = conform(json.loads(json.dumps(evening.log)), list[Event], "log")
        assert replay(log) == evening.table
        for key in KEYS:
            conform(json.loads(json.dumps(evening.sees(key))), View, "view")
