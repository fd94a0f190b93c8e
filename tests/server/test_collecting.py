"""Each player collects their own finished games from the server, and nobody else can."""

import shutil
import time

from euchre.notation.egn import read_record
from euchre.server.api.games import GAMES_A_PAGE
from euchre.server.rooms.keys import key_for
from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.storage import Filing, open_store
from tests.release.record_rooms import STILL, everyone_in
from tests.support.entrants import ServedTournament
from tests.support.releases import read, releases_with
from tests.support.server import Server
from tests.support.short_game import short_game
from tests.support.sockets import Party, http, new_token


def ask(server, token, after=""):
    with http(server) as client:
        return client.post("/api/games", json={"token": token, "after": after})


def games_of(server, token, after=""):
    return ask(server, token, after).json()["games"]


async def test_a_rooms_games_reach_their_players_alone_until_it_is_deleted(database, tmp_path):
    with Server(tmp_path, database=database, time_scale=0.0001) as server:
        async with Party(server, phones=2, start=False) as party:
            ana, ben = party.phones
            await party.tv.must("configure", options={"hands": 4})
            await party.tv.must("start")
            watcher = await party.guest()
            await party.play(moves=8)
            assert games_of(server, ana.token) == []
            await party.play()
            await watcher.must("join", name="Eve")
            await watcher.must("step_out")
            cursor = ask(server, ana.token).json()["cursor"]
            await ben.must("join", name="Benjamin")
            await party.tv.must("rematch")
            await party.play()

            first, second = games_of(server, ana.token)
            assert games_of(server, ana.token, cursor) == [second]
            # Another person's cursor, as after a link, starts again.
            his = games_of(server, ben.token, cursor)
            assert [game["id"] for game in his] == [first["id"], second["id"]]
            assert (second["seat"], his[1]["seat"]) == (ana.you["seat"], ben.you["seat"])
            assert second["score"] == party.tv.table["score"]
            assert (second["place"], second["names"]) == ("room", ana.table["ending"]["names"])
            assert abs(second["finished_at"] / 1000 - time.time()) < 3600
            reviewed = await ana.ask({"type": "get_record", "id": "r", "game": "last"}, "r")
            assert read_record(reviewed["egn"]).id == second["id"] != first["id"]
            for token in (watcher.token, party.tv.token, new_token()):
                assert games_of(server, token) == []

            await party.tv.ask({"type": "delete", "id": "d"}, "d")
            assert games_of(server, ana.token) == []


async def test_a_duplicate_rounds_games_come_once_and_only_when_it_is_over(tmp_path):
    with Server(tmp_path, time_scale=0.0001) as server:
        async with ServedTournament(server, phones=8, duplicate=True) as night:
            await night.start_round()
            players, host = night.at(1), night.host
            while not night.matches[0]["score"]:
                for phone in players:
                    await (phone.act() if phone.offered else phone.settle())
            assert [games_of(server, phone.token) for phone in players] == [[]] * 4

            await host.must("leave_to_bots", round=host.overview["round_id"], table=2)
            await host.until(lambda: not host.overview["still_playing"])
            for seat, phone in enumerate(players):
                (game,) = games_of(server, phone.token)
                assert (game["place"], game["seat"]) == ("tournament", seat)
            assert [games_of(server, phone.token) for phone in night.at(2)] == [[]] * 4


async def test_one_servers_cursor_skips_nothing_at_another_that_knows_the_same_token(tmp_path):
    token, cursor = new_token(), ""
    for house in ("ours", "theirs"):
        (tmp_path / house).mkdir()
        store = await open_store(str(tmp_path / house / "rooms.db"))
        await store.create("BCDF", TABLE_LOG.entry("r1", 1, []))
        filing = Filing(games=[(short_game(), {key_for(token, "phone"): 0})])
        await store.append(TABLE_LOG.entry("r1", 2, []), filing)
        await store.close()

    for house in ("theirs", "ours"):
        with Server(tmp_path / house) as server:
            reply = ask(server, token, cursor).json()
        assert len(reply["games"]) == 1
        cursor = reply["cursor"]


async def test_games_come_in_pages_past_a_damaged_one_and_within_a_limit(tmp_path):
    token, count, egn = new_token(), GAMES_A_PAGE + 2, short_game()
    store = await open_store(str(tmp_path / "rooms.db"))
    await store.create("BCDF", TABLE_LOG.entry("r1", 1, []))
    games = [(body, {key_for(token, "phone"): 0}) for body in (egn[:99], *[egn] * count)]
    await store.append(TABLE_LOG.entry("r1", 2, []), Filing(games=games))
    await store.close()

    with Server(tmp_path, hellos_per_minute=9) as server:
        first = ask(server, token).json()
        second = ask(server, token, first["cursor"]).json()
        assert (first["more"], second["more"]) == (True, False)
        assert len(first["games"] + second["games"]) == count
        assert ask(server, token, second["cursor"]).json() == {**second, "games": []}
        person = first["cursor"].partition(".")[0]
        for odd in (f"{person}.{'9' * 30}", f"{person}.²"):
            assert games_of(server, token, odd) == first["games"]
        assert ask(server, "too short").json()["code"] == "malformed"
        assert 429 in {ask(server, token, second["cursor"]).status_code for _ in range(20)}


@releases_with("rooms-v*/rooms.db")
async def test_an_older_rooms_people_are_filed_with_its_next_change(release, tmp_path):
    shutil.copy(release / "rooms.db", tmp_path)
    room = read(release / "sqlite.json")["mid-trick"]
    with Server(tmp_path, **STILL) as server, everyone_in(server, room) as clients:
        clients[1].do("join", name="Anabel")
    store = await open_store(str(tmp_path / "rooms.db"))
    for token in room["tokens"][1:]:
        assert await store.rooms_of([key_for(token, "phone")]) == [await store.find(room["code"])]
    await store.close()
