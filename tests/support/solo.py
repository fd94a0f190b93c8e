"""Plays solo games through the solo function, as a device would."""

import json
from copy import deepcopy
from functools import cache
from random import Random

from euchre.bots import choose_action
from euchre.play import PacedGame
from euchre.rules import Game
from euchre.solo import answer
from euchre.solo.save import restore, saved


class Solo:
    """Every message goes through JSON. `state` is the latest reply that was not a refusal."""

    def __init__(self, seed=0, *, opponents="medium", partner="medium", tempo=None, **options):
        self.rng = Random(seed)
        self.tempo = tempo or {}
        setup = {"options": options, "opponents": opponents, "partner": partner}
        self.state = None
        self.ask({"type": "start", "setup": setup})

    @property
    def save(self):
        return self.state["save"]

    @property
    def table(self):
        return self.state["view"]["table"]

    @property
    def game(self):
        _, paced = restore(self.save)
        return paced.game

    @property
    def offered(self):
        you = self.state["view"]["you"]
        return [choice["action"] for choice in you["bids"] + you["cards"] if choice["action"]]

    def ask(self, request):
        request = json.loads(json.dumps({**request, "tempo": self.tempo}))
        reply = json.loads(json.dumps(answer(request, self.rng)))
        if reply["type"] == "state":
            self.state = reply
        return reply

    def send(self, kind, **fields):
        return self.ask({"type": kind, "save": self.save, **fields})

    def step(self):
        """Whatever is due, or else the move that a medium bot would make for the player."""
        if self.state["due_ms"] is None:
            action = choose_action("medium", self.game.view(0), self.rng)
            reply = self.send("act", action=str(action))
        else:
            reply = self.send("advance")
        assert reply["type"] == "state", reply

    def until(self, wanted):
        """Whether `wanted(self)` came true before the game ended."""
        while not wanted(self):
            if self.state["summary"]:
                return False
            self.step()
        return True

    def finish(self):
        self.until(lambda solo: solo.state["summary"])
        return self


def solo_where(wanted, *, first_seed=0, **setup):
    """The first game to reach a moment. It is searched for, so that it outlasts the bots' play."""
    for seed in range(first_seed, 500):
        solo = Solo(seed, **setup)
        if solo.until(wanted):
            return solo
    raise AssertionError("no game reached that moment")


def at_turn_where(wanted, **options):
    """The player's first turn at which `wanted(game)`. The rules alone find a rare one faster."""
    rng, solo = Random(0), Solo(**options)
    rules = solo.game.options
    game = Game.start(rng, rules)
    while game.turn != 0 or not wanted(game):
        if game.turn is not None:
            game = game.play(choose_action("medium", game.view(game.turn), rng))
        else:
            game = Game.start(rng, rules) if game.over else game.deal(rng)
    start = {**solo.save, "first_dealer": game.hands[0].deal.dealer, "deals": []}
    solo.ask({"type": "look", "save": saved(PacedGame(game), start)})
    assert solo.game == game
    return solo


def at_nine_all():
    """Late in the last hand, so that two taps end the game. The first of them is a choice."""

    def is_late(game):
        has_a_choice = len(game.hand.holdings[0]) == len(game.legal_actions) == 2
        return game.score == (9, 9) and has_a_choice

    solo = at_turn_where(is_late, tempo={"auto_finish": True})
    assert choosing_a_card(solo)
    return solo


def about_to_finish():
    """The rest of the tricks are sure to be the player's, and will play themselves."""
    # Each game that lacks such a moment takes most of a second to search.
    return solo_where(
        lambda solo: solo.state["finishing"], first_seed=2, tempo={"auto_finish": True}
    )


def last_turn_of(save):
    """The save at the player's last turn, once the game has been played on from `save`."""
    solo = Solo()
    solo.ask({"type": "look", "save": save})
    while not solo.state["summary"]:
        save = solo.save if solo.offered else save
        solo.step()
    return save


def my_turn(solo):
    return bool(solo.offered)


def sitting_out(solo):
    return solo.table["hand"]["sitting_out"] == 0


def choosing_a_card(solo):
    return solo.table["phase"] == "play" and len(solo.offered) > 1


def finished_game(seed, **changes):
    """A record of the device's history."""
    summary = deepcopy(_summary(seed))
    return {**summary, "id": f"game-{seed}", "finishedAt": 1_700_000_000_000 + seed, **changes}


@cache
def _summary(seed):
    return Solo(seed, target=5).finish().state["summary"]
