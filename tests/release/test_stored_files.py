"""What each release stored still opens whole, and plays on. The files must never be edited."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from euchre.solo import answer
from tests.support.server import Server
from tests.support.sockets import Guest, Party
from tests.support.solo import Solo

RELEASES = sorted(Path(__file__).parent.glob("v*"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


async def test_a_room_in_its_second_game_opens_and_is_played_out(release, tmp_path):
    known = read(release / "rooms.json")
    shutil.copy(release / "rooms.db", tmp_path)
    with Server(tmp_path, time_scale=0.005, expire_days=36_500) as server:
        party = Party(server)
        party.tv = Guest(known["code"], "screen", known["screen"])
        party.phones = [Guest(known["code"], token=phone["token"]) for phone in known["phones"]]
        party.everyone = [party.tv, *party.phones]
        await party.connect()

        table = party.tv.table
        assert party.tv.you["control"]
        assert table["score"] == known["score"]
        assert known["options"].items() <= table["options"].items()
        trick = [play["card"] for play in table["hand"]["trick"]["plays"]]
        assert trick == [play["card"] for play in known["trick"]]
        for phone, owner in zip(party.phones, known["phones"], strict=True):
            assert phone.you["name"] == owner["name"]
            assert {held["card"] for held in phone.you["cards"]} == set(owner["cards"])

        await party.play()
        assert [line["played"] for line in party.tv.table["evening"]["tally"]] == [2] * 4
        for guest in party.everyone:
            await guest.close()


def test_a_solo_save_opens_and_is_played_out(release):
    stored = read(release / "solo-save.json")["state"]
    solo = Solo()
    solo.state = answer({"type": "look", "save": stored["save"]}, Random(0))

    def facts(view):
        return view["table"]["score"], [
            (one["card"], one["action"]) for one in view["you"]["cards"]
        ]

    assert facts(solo.state["view"]) == facts(stored["view"])
    assert solo.finish().save["deals"][:3] == stored["save"]["deals"][:3]
    assert max(solo.state["summary"]["score"]) >= 5
