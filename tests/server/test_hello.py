import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.databases import sql
from tests.support.sockets import Guest, Party, http, make_room, new_token


@pytest.fixture
def room(slow_server):
    return make_room(slow_server).json()


async def test_a_code_is_read_as_people_type_or_paste_it(slow_server, room):
    code = room["code"]
    for typed in (f" {code.lower()} ", " ".join(code), f"http://games.test/j/{code}/"):
        guest = Guest(typed)
        assert await guest.connect(slow_server) == {"type": "welcome", "room": room}
        await guest.close()


@pytest.mark.parametrize(
    ("changes", "code", "advice"),
    [
        ({"code": "AEIO"}, "no_such_room", "Check its letters"),
        ({"code": "'; --\0"}, "no_such_room", "Check its letters"),
        ({"room": "an earlier room with this code"}, "no_such_room", "new link"),
        ({"protocol": 2, "token": {"new": "shape"}}, "outdated", "Reload"),
        ({"token": "short"}, "malformed", "from 22 to 128"),
        ({"role": "dealer"}, "malformed", "phone, screen"),
        ({"type": "ping"}, "malformed", "must be a hello"),
    ],
)
async def test_a_failed_hello_is_told_why_and_closed(slow_server, room, changes, code, advice):
    guest = Guest(room["code"])
    refusal = await guest.connect(slow_server, **changes)
    assert (refusal["code"], len(guest.frames), guest.socket.close_code) == (code, 1, 1000)
    assert advice in refusal["message"]


@pytest.mark.parametrize(("typed", "read"), [("Room a-e!", None), (" a-e-i-o ", "AEIO")])
async def test_a_hello_that_finds_no_room_is_told_the_code_that_was_read(slow_server, typed, read):
    refusal = await Guest(typed).connect(slow_server)
    assert (refusal["code"], refusal.get("room_code")) == ("no_such_room", read)


async def test_only_the_screen_that_made_a_room_controls_it(slow_server):
    async with Party(slow_server, phones=0, start=False) as party:
        stranger = await party.guest(role="screen")
        assert (party.tv.you["control"], stranger.you["control"]) == (True, False)


async def test_a_room_made_on_a_phone_is_led_by_the_first_to_join(slow_server):
    token = new_token()
    phone = Guest(make_room(slow_server, token, "phone").json()["code"], token=token)
    await phone.connect(slow_server)
    await phone.must("join", name="Ana")
    await phone.must("start")
    await phone.close()


async def test_a_screen_with_a_players_token_is_shown_no_hand(slow_server):
    async with Party(slow_server) as party:
        mover = await party.mover()
        screen = await party.guest(role="screen", token=mover.token)
        assert (screen.you["seat"], screen.you["cards"]) == (None, [])
        assert (await screen.act("pass"))["code"] == "not_allowed"


async def test_no_token_reaches_the_log_or_the_database(slow_server):
    async with Party(slow_server) as party:
        await party.play(2)
        await party.tv.ask(party.tv.hello())
        await Guest("AEIO", token=party.tv.token).connect(slow_server)
    kept = slow_server.output + str(sql(slow_server.database, "SELECT * FROM entries"))
    assert party.room["id"] in slow_server.output
    assert not any(guest.token in kept for guest in party.everyone)


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null"])
async def test_another_sites_page_is_refused(slow_server, room, origin):
    refusal = await Guest(room["code"]).connect(slow_server, {"origin": origin})
    assert refusal["code"] == "not_allowed"
    with http(slow_server, headers={"origin": origin}) as client:
        for route in ("rooms", "solo", "coach"):
            assert client.post(f"/api/{route}", json={}).status_code == 403


async def test_our_own_page_is_welcome(slow_server, room):
    guest = Guest(room["code"])
    assert (await guest.connect(slow_server, {"origin": slow_server.url}))["type"] == "welcome"
    await guest.close()


async def test_there_is_no_socket_at_another_path(slow_server):
    with pytest.raises(InvalidStatus, match="404"):
        await connect(f"ws://127.0.0.1:{slow_server.port}/healthz", proxy=None)


async def test_a_screen_cannot_join_and_so_come_by_a_hand(slow_server):
    async with Party(slow_server, phones=1, start=False) as party:
        assert (await party.tv.do("join", name="Telly"))["code"] == "not_allowed"
