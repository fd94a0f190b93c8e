"""The people in an ordinary room. Each knows only what their screen shows."""

from euchre.server.api.routes import new_room
from euchre.table import REMARKS
from tests.simulation.browser import Browser
from tests.simulation.devices import Device


def gather(run, name):
    rng = run.world.rng
    token, phones = rng.randbytes(12).hex(), rng.choice([1, 2, 3, 4, 5])

    def arrive(room):
        Host(run, room, f"{name}-tv", "screen", token)
        for number in range(phones):
            Player(run, room, f"{name}{number}")
        Browser(run, room, f"{name}-onlooker", rng.choice(["phone", "screen"]))

    run.make_room(new_room, {"token": token, "role": "screen"}, arrive)


def offered(you):
    return [item["action"] for item in you["bids"] + you["cards"] if item["action"]]


class Host(Browser):
    def think(self):
        table, rng = self.update["table"], self.rng
        levels = [seat["level"] for seat in table["seats"]]
        if "medium" in levels:
            self.do("set_level", seat=levels.index("medium"), level="easy")
        elif not table["options"].get("hands"):
            self.do("configure", options={"hands": rng.choice([1, 2])}, hints=rng.random() < 0.5)
        elif self.has_a_whim(0.06):
            self._meddle(table)
        elif (requests := self.update["you"]["to_answer"]) and rng.random() < 0.7:
            self.do("answer", request=rng.choice(requests), approve=rng.random() < 0.9)
        elif lost := self._seats_of_the_lost(table):
            self.do("clear_seat", seat=lost[0])
        elif table["phase"] == "lobby":
            self.do("start")
        elif table["phase"] == "game-over":
            self.do("rematch", rotate=rng.random() < 0.5, next_up="longest_waiting")

    def _seats_of_the_lost(self, table):
        """Those whose people have no device in the room. Anybody else will be back."""
        roster = self.run.checks.ledger.states[self.room["id"]][self.update["seq"]].roster
        keys = self.run.keys_in_use() if any(seat["away"] for seat in table["seats"]) else ()
        return [
            at
            for at, seat in enumerate(table["seats"])
            if seat["away"] and roster.member_at(at).key not in keys
            if seat["replaceable"] or table["phase"] in ("lobby", "game-over") or seat["stand_in"]
        ]

    def _meddle(self, table):
        rng = self.rng
        if table["phase"] == "game-over":
            self.do("to_lobby")
        elif away := [at for at, seat in enumerate(table["seats"]) if seat["replaceable"]]:
            self.do(rng.choice(["stand_in", "clear_seat"]), seat=away[0])
        elif rng.random() < 0.03:
            self.do("end_game")
        else:
            self.do("configure", pace=rng.choice(["normal", "quick"]), clock=rng.choice([0, 30]))


class Player(Device):
    @property
    def entry(self):
        return self.update and self.update["you"]["member"]

    def think(self):
        table, you = self.update["table"], self.update["you"]
        if self.is_on_a_break:
            return
        if you["member"] is None:
            self.come_in(you["claims"])
        elif you["to_answer"] and self.rng.random() < 0.3:
            self.do("answer", request=you["to_answer"][0], approve=self.rng.random() < 0.5)
        elif self.has_a_whim(0.04):
            self._fidget(table, you)
        elif you["seat"] is not None and table["seats"][you["seat"]]["stand_in"]:
            self.do("take_back")
        elif actions := offered(you):
            self.do("act", step=table["step"], action=self.rng.choice(actions))

    def _fidget(self, table, you):
        rng = self.rng
        match rng.randrange(7):
            case 0:
                self.do("join", name=self.new_name())
            case 1:
                self.ask("say", remark=rng.choice(REMARKS))
            case 2:
                self.ask("get_record", game="current")
            case 3 if table["phase"] == "game-over":
                self.do("rematch")
            case 4 if rng.random() < 0.2:
                self.do("leave")
            case 5:
                self.do("claim", person=rng.randrange(1, 12))
            case 6 if table["requests"]:  # Their own too.
                self.do("answer", request=rng.choice(table["requests"])["id"], approve=True)
            case _ if you["seat"] is None:
                self.do(rng.choice(["sit", "ask_for_seat"]), seat=rng.randrange(4))
            case _:
                self.do("stand_in", seat=you["seat"])
