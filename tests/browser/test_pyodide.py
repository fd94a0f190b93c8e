"""The core gives the same answers under Pyodide, which is 32-bit and hashes and sums otherwise."""

import json
from random import Random

from euchre.bots import Level
from euchre.worker import call
from tests.support.browser import secure
from tests.support.python_worker import call_worker

OPTIONS = {
    Level.EASY: {"target": 5, "stick_the_dealer": False},
    Level.MEDIUM: {"target": 5, "canadian_loner": True, "loner_lead": "left_of_loner"},
    Level.HARD: {"target": 15},
}


class Recording:
    def __init__(self):
        self.calls, self.replies = [], []

    def ask(self, service, **request):
        self.calls.append(
            {"service": service, "request": json.dumps(request), "seed": f"{len(self.calls)}"}
        )
        self.replies.append(json.loads(call(**self.calls[-1])))
        return self.replies[-1]

    def play(self, level):
        rng, tempo = Random(level.value), {"auto_finish": True}
        setup = {"options": OPTIONS[level], "opponents": level, "partner": level}
        state = self.ask("solo", type="start", setup=setup, tempo=tempo)
        while not state["summary"]:
            you = state["view"]["you"]
            offered = [one["action"] for one in you["bids"] + you["cards"] if one["action"]]
            if state["can_undo"] and rng.random() < 0.01:
                request = {"type": "undo"}
            elif state["can_skip"] and rng.random() < 0.2:
                request = {"type": "skip"}
            elif offered:
                action = "pass" if "pass" in offered else rng.choice(offered)
                request = {"type": "act", "action": action}
            else:
                request = {"type": "advance"}
            before = state
            state = self.ask("solo", save=state["save"], tempo=tempo, **request)
            state = before if state["type"] == "refused" else state
        return state["summary"]

    def review(self, egn):
        """Asks for each kind of thing that the coach needs from the trimmed library."""
        self.ask("coach", type="open", text="// Tuesday\n" + egn.replace('"You"', '"Zoë"'))
        self.ask("coach", type="open", text="{" + "9" * 5000)
        game = self.ask("coach", type="open", text=egn)
        hand = next(hand for hand in game["hands"] if hand["trump"])
        steps = [step for step, frame in enumerate(hand["frames"]) if frame["gradable"]]
        grades = [
            self.ask("coach", type="grade", record=hand["record"], step=step)
            for step in (steps[0], steps[-1])
        ]
        asked = {"type": "grade", "record": hand["record"], "step": steps[0], "within": 0.01}
        self.ask("coach", **asked, so_far=self.ask("coach", **asked)["thinking"]["so_far"])
        tallies = [grade["tally"] for grade in grades]
        self.ask("coach", type="summary", seat=0, chances=game["chances"], tallies=tallies)

    def replayed(self, devices, server):
        page = devices.phone(secure(server, "/stats"))
        return [json.loads(reply) for reply in call_worker(page, secure(server), self.calls)]


def test_games_at_every_level_and_a_review_give_the_same_replies(devices, server):
    recording = Recording()
    summaries = {level: recording.play(level) for level in Level}
    recording.ask("solo", type="lesson", moves=[])
    recording.ask("solo", type="look", save={"version": 1})
    assert len(recording.calls) > 400
    recording.review(summaries[Level.EASY]["egn"])

    fields = ("type", "names", "score", "best", "grade", "code", "ranking")
    replies = recording.replayed(devices, server)
    for asked, here, there in zip(recording.calls, recording.replies, replies, strict=True):
        if asked["service"] == "solo":
            assert there == here, asked
        else:
            assert [there.get(name) for name in fields] == [here.get(name) for name in fields]
