import json

from euchre.shapes import conform
from euchre.table.messages import ServerMessage
from tests.support.sockets import Party


async def test_two_phones_and_two_bots_finish_a_game_and_get_its_record(server):
    async with Party(server, phones=2, start=False) as party:
        await party.tv.must("configure", options={"target": 5})
        await party.tv.must("start")
        await party.play()

        assert party.tv.table["phase"] == "game-over"
        assert max(party.tv.table["score"]) >= 5
        record = await party.phones[1].ask({"type": "get_record", "id": "g", "game": "last"}, "g")
        assert record["seat"] == 1
        assert len(json.loads(record["egn"])["deals"]) == len(party.tv.table["ending"]["hands"])
        for guest in party.everyone:
            messages = [conform(json.loads(frame), ServerMessage, "it") for frame in guest.frames]
            seqs = [message["seq"] for message in messages if message["type"] == "update"]
            assert messages[0]["type"] == "welcome"
            assert seqs == sorted(seqs)
