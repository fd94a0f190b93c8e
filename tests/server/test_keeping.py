"""Rooms are kept until somebody asks, and a link always leads to its own room."""

import asyncio
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.databases import age, sql
from tests.support.entrants import Entrant, ServedTournament
from tests.support.server import Server
from tests.support.sockets import Guest, Party, eventually, make_room, new_token


@pytest.fixture
def server(tmp_path, database):
    with Server(tmp_path, database=database, time_scale=1000, poll_seconds=0.1) as running:
        yield running
    assert "Traceback" not in running.output


def stored(server):
    return {room for (room,) in sql(server.database, "SELECT DISTINCT room FROM entries")}


async def restart_and_expire(server, **settings):
    """An unused room shows when the sweep is over."""
    age(server.database, make_room(server).json()["id"], days=2)
    before = server.output.count("rooms have expired")
    server.restart(**settings)
    await eventually(lambda: server.output.count("rooms have expired") > before)


async def follow(server, link):
    """Opens a link as a new phone would."""
    parts = urlsplit(link)
    guest = (Entrant if "tournament" in link else Guest)(parts.path.removeprefix("/j/"))
    answer = await guest.connect(server, room=parse_qs(parts.query)["room"][0])
    await guest.close()
    return answer


def link_to(room):
    return f"http://cards.test/j/{room['code']}?room={room['id']}"


def euchre(server, *arguments, typed=""):
    command = [sys.executable, "-m", "euchre", *arguments, "--database", server.database]
    return subprocess.run(command, input=typed, capture_output=True, text=True)


async def test_by_default_only_a_room_where_nothing_happened_expires(server):
    async with Party(server) as party, ServedTournament(server, phones=4) as played:
        await played.start_round()
    async with ServedTournament(server, phones=0) as set_up_early:
        pass
    kept = stored(server)
    assert len(kept) == 4
    for room in kept:
        age(server.database, room, days=4000)

    await restart_and_expire(server)
    assert stored(server) == kept
    for room in (party.room, played.room, set_up_early.room):
        assert (await follow(server, link_to(room)))["room"]["id"] == room["id"]


async def test_where_a_host_asks_for_expiry_a_tournament_and_its_tables_go_together(server):
    async with ServedTournament(server, phones=4) as tournament:
        await tournament.start_round()
    (table,) = stored(server) - {tournament.room["id"]}

    for idle in (table, tournament.room["id"]):
        age(server.database, idle, days=31)
        await restart_and_expire(server, expire_days=30)
        assert stored(server) == {table, tournament.room["id"]}
        age(server.database, idle, days=-31)

    for idle in (table, tournament.room["id"]):
        age(server.database, idle, days=31)
    await restart_and_expire(server)
    assert stored(server) == set()


async def test_a_home_server_keeps_four_letters_week_after_week_and_every_link_works(server):
    weeks = []
    for _ in range(12):
        async with Party(server, phones=0) as party:
            weeks.append(party.room)
        age(server.database, party.room["id"], days=100 - len(weeks) * 7)
        if len(weeks) == 9:
            server.restart()  # Or they would still be open.
    assert {len(room["code"]) for room in weeks} == {4}
    assert (await Guest(weeks[0]["code"]).connect(server))["code"] == "no_such_room"

    welcomes = await asyncio.gather(*(follow(server, link_to(weeks[0])) for _ in range(3)))
    assert [welcome["room"] for welcome in welcomes] == [weeks[0]] * 3
    typing = Guest(weeks[0]["code"])
    assert (await typing.connect(server))["room"]["id"] == weeks[0]["id"]
    await typing.close()


async def test_a_link_never_opens_the_room_that_has_its_code_now(server):
    ours, theirs = make_room(server).json(), make_room(server).json()
    give = "UPDATE rooms SET former_codes = code, code = ? WHERE id = ?"
    sql(server.database, give, ours["id"], ours["id"])
    sql(server.database, give, ours["code"], theirs["id"])

    reopened = (await follow(server, link_to(ours)))["room"]
    assert (reopened["id"], reopened["code"] == ours["code"]) == (ours["id"], False)
    assert (await follow(server, link_to(ours)))["room"] == reopened
    assert (await follow(server, link_to(reopened)))["room"] == reopened

    sql(server.database, "DELETE FROM rooms WHERE id = ?", ours["id"])
    assert (await follow(server, link_to(ours)))["code"] == "no_such_room"


async def test_an_id_opens_nothing_without_its_code_and_a_table_has_none(server):
    async with ServedTournament(server, phones=4) as tournament:
        await tournament.start_round()
    (table,) = stored(server) - {tournament.room["id"]}
    for code, room in [
        ("AEIO", tournament.room["id"]),
        (tournament.room["code"], table),
        ("AEIO", "\0"),
    ]:
        assert (await Guest(code).connect(server, room=room))["code"] == "no_such_room"


async def test_only_the_host_deletes_a_room_and_everybody_is_told(server):
    delete = {"type": "delete", "id": "d"}
    async with Party(server, phones=2) as party:
        leader = party.phones[0]
        assert (leader.you["control"], leader.you["may_delete"]) == (True, False)
        assert (await leader.ask(delete, "d"))["code"] == "not_allowed"

        second_screen = await party.guest(role="screen")
        await second_screen.must("ask_for_control")
        await leader.until(lambda: leader.you["to_answer"])
        await leader.must("answer", request=leader.you["to_answer"][0], approve=True)
        await second_screen.until(lambda: second_screen.you["control"])
        assert (await second_screen.ask(delete, "d"))["code"] == "not_allowed"

        assert party.tv.you["may_delete"]
        assert (await party.tv.ask(delete, "d"))["type"] == "done"
        await eventually(lambda: leader.closed)
        assert "deleted" in (await leader.connect(server, room=party.room["id"]))["message"]
    assert stored(server) == set()


async def test_the_phone_that_made_a_room_is_its_host_whoever_joins_first(server):
    token = new_token()
    code = make_room(server, token, "phone").json()["code"]
    maker, other = Guest(code, token=token), Guest(code)
    for guest, name in [(other, "Ben"), (maker, "Ana")]:
        await guest.connect(server)
        await guest.must("join", name=name)
    assert maker.you["may_delete"] and maker.you["control"]
    await maker.close()
    await other.until(lambda: other.you["control"])
    assert not other.you["may_delete"]
    await other.close()


async def test_a_host_deletes_a_tournament_in_play_with_its_tables(server):
    delete = {"type": "delete", "id": "d"}
    async with ServedTournament(server, phones=4) as tournament:
        await tournament.start_round()
        player = next(iter(tournament.phones.values()))
        assert (await player.ask(delete, "d"))["code"] == "not_allowed"
        assert (await tournament.host.ask(delete, "d"))["type"] == "done"
        await eventually(lambda: player.closed)
    assert stored(server) == set()


async def test_whoever_runs_the_server_lists_and_deletes_while_it_runs(server):
    by_code, by_link, by_id, kept = (make_room(server).json() for _ in range(4))
    assert f"/j/{kept['code']}?room={kept['id']}\n" in euchre(server, "rooms").stdout

    for names, typed, cause in [([kept["id"], "AEIO"], "y", "'AEIO'"), ([kept["id"]], "n", "")]:
        refused = euchre(server, "delete", *names, typed=typed)
        assert (refused.returncode, len(stored(server))) == (1, 4)
        assert cause in refused.stderr and "nothing was deleted" in refused.stderr

    watching = Guest(by_id["code"])
    await watching.connect(server)
    names = by_code["code"].lower(), link_to(by_link), by_id["id"]
    assert "Deleted 3." in euchre(server, "delete", *names, "--yes").stdout
    if "://" not in server.database:  # On SQLite the server finds out at its next write.
        with pytest.raises(ConnectionError):
            await watching.do("join", name="Ana")
    await eventually(lambda: watching.closed)
    assert stored(server) == {kept["id"]}
