"""The people at a tournament, on phones or with real cards."""

from euchre.server.api.routes import new_tournament
from euchre.table import REMARKS
from euchre.tournament.setup import KEY_LETTERS, MAX_ROUNDS
from tests.simulation.browser import Browser
from tests.simulation.devices import Device
from tests.simulation.game_night import offered
from tests.support.tournaments import NO_LONERS, SETUP


def gather(run, name, on_phones):
    rng = run.world.rng
    token, phones = rng.randbytes(12).hex(), rng.choice([4, 5, 6, 8] if on_phones else [4, 5])
    setup = {
        **SETUP,
        "format": rng.choice(["rotating", "winners_move"]),
        "rounds": MAX_ROUNDS,
        "options": {"hands": 1},
        "on_phones": on_phones,
        "bots": rng.random() < 0.5,
        "duplicate": on_phones and rng.random() < 0.5,
    }

    def arrive(room):
        Director(run, room, f"{name}-host", "screen", token)
        for number in range(phones):
            Entrant(run, room, f"{name}{number}")

    run.make_room(new_tournament, {"token": token, "setup": setup}, arrive)


class Director(Browser):
    def think(self):
        overview, big_screen = self.tournament["overview"], self.tournament["big_screen"]
        latest = overview["round_id"]
        if not self.tournament["entry"]["keys_made"]:
            self.do("set_host_key", host_key="".join(self.rng.choices("BCDFG", k=KEY_LETTERS)))
        elif lost := self._entrants_who_are_lost():
            self.do("drop_phone", entrant=lost[0])
        elif claims := self.tournament["entry"]["claims"]["to_answer"]:
            self.do("answer", request=claims[0]["id"], approve=self.rng.random() < 0.8)
        elif overview["stage"] == "finished":
            self.do("resume", round=latest)
        elif latest and self.has_a_whim(0.04):
            self._meddle(overview, big_screen)
        elif (
            not overview["still_playing"] and not big_screen["obstacle"] and self.rng.random() < 0.3
        ):
            self.do("finish" if latest and self.has_a_whim(0.1) else "start_round", round=latest)
        elif latest and self.rng.random() < 0.05:
            for match in big_screen["rounds"][-1]["matches"]:
                if not (match["score"] or match["on_phones"]):
                    self._score(latest, match["table"])

    def _entrants_who_are_lost(self):
        """Those whose phone is gone, and whom nobody is claiming to be."""
        tournament = self.run.checks.ledger.states[self.room["id"]][-1]
        if tournament.claims or self.rng.random() < 0.9:
            return []
        keys = self.run.keys_in_use()
        return [one.id for one in tournament.entrants.values() if one.key and one.key not in keys]

    def _meddle(self, overview, big_screen):
        rng, latest = self.rng, overview["round_id"]
        table = rng.choice(big_screen["rounds"][-1]["matches"])["table"]
        entrant = rng.choice(big_screen["entrants"])
        match rng.randrange(8):
            case 0:
                self.do("undo_round", round=latest)
            case 1:
                self._score(latest, table)
            case 2:
                self.do("drop_phone", entrant=entrant["id"])
            case 3:
                self.do("set_present", entrant=entrant["id"], present=False)
            case 4:
                self.do("rename", entrant=entrant["id"], name=entrant["name"].swapcase())
            case _:
                switch = rng.choice(["to_cards", "to_phones", "leave_to_bots"])
                self.do(switch, round=latest, table=table)

    def _score(self, played, table):
        points = [self.rng.randrange(3), 0]
        self.do("set_score", round=played, table=table, points=points, loners=NO_LONERS)


class Entrant(Device):
    @property
    def entry(self):
        return self.tournament and self.tournament["entry"]["entrant"]

    def think(self):
        overview, entry = self.tournament["overview"], self.tournament["entry"]
        if entry["entrant"] is None:
            self.come_in(entry["claims"])
        elif self.has_a_whim(0.004):
            self.do("join", name=self.new_name())
        elif self.has_a_whim(0.004):
            self.do("claim", person=self.rng.randrange(1, 9))
        elif entry["claims"] and (own := entry["claims"]["own"]) and self.has_a_whim(0.2):
            self.do("answer", request=own["id"], approve=True)
        elif not entry["present"]:
            self.do("set_present", entrant=entry["entrant"], present=True)
        elif entry["game"] and self.update and self.update["game"] == entry["game"]:
            self._play(self.update["table"], self.update["you"])
        elif (match := entry["match"]) and not (match["on_phones"] or match["score"]):
            self._report(overview["round_id"], match["table"])

    def _play(self, table, you):
        def at_table(kind, **fields):
            self.do("at_table", game=self.update["game"], command={"type": kind, **fields})

        if table["phase"] == "game-over" or you["seat"] is None:
            return
        if self.has_a_whim(0.01):
            at_table("stand_in", seat=you["seat"])
        elif self.has_a_whim(0.01):
            self.ask("say", remark=self.rng.choice(REMARKS))
        elif table["seats"][you["seat"]]["stand_in"]:
            at_table("take_back")
        elif actions := offered(you):
            at_table("act", step=table["step"], action=self.rng.choice(actions))

    def _report(self, played, table):
        if self.rng.random() < 0.1:
            points = [(played + table) % 3, int(self.has_a_whim(0.2))]
            self.do("report_score", round=played, points=points, loners=NO_LONERS)
