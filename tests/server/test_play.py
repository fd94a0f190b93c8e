import json

from euchre.shapes import conform
from euchre.table import ServerMessage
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


async def test_the_update_comes_before_the_done(slow_server):
    async with Party(slow_server) as party:
        phone = await party.mover()
        await phone.settle()
        phone.frames.clear()
        await phone.act("pass")
        assert [json.loads(frame)["type"] for frame in phone.frames] == ["update", "done"]


async def test_a_double_tap_is_one_move_and_never_answers_a_later_prompt(slow_server):
    async with Party(slow_server) as party:
        phone, step = await party.mover(), party.tv.table["step"]
        first, retry, second = [
            await phone.do("act", request_id, step=step, action="pass")
            for request_id in ("tap", "tap", "another tap")
        ]
        assert (first["type"], retry["type"], second["code"]) == ("done", "done", "stale")
        assert phone.table["step"] == step + 1


async def test_an_id_applies_once_for_its_own_token_only(slow_server):
    async with Party(slow_server, start=False) as party:
        ana, ben, *_ = party.phones
        await ana.do("join", "same", name="Anna")
        await ana.do("join", "same", name="Hannah")
        await ben.do("join", "same", name="Benny")
        assert [seat["name"] for seat in ben.table["seats"][:2]] == ["Anna", "Benny"]


async def test_every_bad_message_gets_a_typed_refusal_and_changes_nothing(slow_server):
    async with Party(slow_server) as party:
        mover = await party.mover()
        other = next(phone for phone in party.phones if phone is not mover)
        step, before = mover.table["step"], party.tv.update
        for guest, code, kind, fields in [
            (mover, "illegal", "act", {"step": step, "action": "JH"}),
            (mover, "stale", "act", {"step": step - 1, "action": "pass"}),
            (other, "out_of_turn", "act", {"step": step, "action": "pass"}),
            (party.tv, "not_allowed", "act", {"step": step, "action": "pass"}),
            (mover, "malformed", "act", {"step": step, "action": "fold"}),
            (mover, "malformed", "act", {"step": True, "action": "pass"}),
            (mover, "malformed", "act", {"action": "pass"}),
            (mover, "malformed", "sit", {"seat": 4}),
            (mover, "malformed", "cheat", {}),
            (mover, "bad_name", "join", {"name": "x" * 500}),
        ]:
            reply = await guest.do(kind, **fields)
            assert (reply["type"], reply["code"]) == ("refused", code)
            assert reply["message"].endswith(".")
        for unreadable in [
            "",
            "pass",
            "[]",
            b"\xff\xfe",
            '"\\ud800"',
            "[" * 2000 + "]" * 2000,
            {"type": "ping", "padding": "x" * 5000},
            {"type": "do", "id": "x" * 65, "command": {"type": "leave"}},
            mover.hello(),
        ]:
            assert (await mover.ask(unreadable))["code"] == "malformed"

        await party.tv.settle()
        assert party.tv.update == before
        assert (await mover.act("pass"))["type"] == "done"


async def test_a_message_may_come_in_fragments_and_just_before_a_close(slow_server):
    async with Party(slow_server, phones=1, start=False) as party:
        (ana,) = party.phones
        await ana.socket.send(['{"type":"do","id":"bye","com', 'mand":{"type":"leave"}}'])
        await ana.close()
        await party.tv.until(lambda: party.tv.table["seats"][0]["kind"] == "empty")
