import asyncio
from collections import Counter
from contextlib import ExitStack, suppress
from random import Random

from websockets.exceptions import WebSocketException

from euchre import table
from tests.support.databases import logged_events, sql
from tests.support.entrants import ServedTournament
from tests.support.server import PATIENCE, Server
from tests.support.tournaments import NO_LONERS


async def insist(host, servers, rng, attempt):
    """As a screen does: again, on any server that is up, until it has an answer."""
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(OSError, WebSocketException):
                if host.closed:
                    await host.connect(rng.choice(servers))
                return await attempt()
            await asyncio.sleep(0.05)


async def test_no_score_is_lost_or_counted_twice_by_kills_at_random_moments(tmp_path, database):
    rng, kills = Random(3), 0
    with ExitStack() as stack:
        servers = [
            stack.enter_context(
                Server(tmp_path / name, database=database, time_scale=0.002, poll_seconds=0.2)
            )
            for name in ("ab" if "://" in database else "a")
        ]

        async def kill_one(after):
            nonlocal kills
            await asyncio.sleep(after)
            server = servers[kills % len(servers)]
            server.kill()
            kills += 1
            await asyncio.to_thread(server.start)

        async with ServedTournament(*servers, phones=12, duplicate=True) as tournament:
            host = tournament.host

            async def do(kind, request_id, **fields):
                reply = await insist(
                    host, servers, rng, lambda: host.do(kind, request_id, **fields)
                )
                assert reply["type"] == "done", reply

            playing = [
                asyncio.create_task(one.stay_and_play(servers))
                for one in tournament.phones.values()
            ]
            for number in range(2):
                latest = host.overview["round_id"]
                await asyncio.gather(
                    do("start_round", f"start {number}", round=latest),
                    kill_one(rng.uniform(0, 0.03)),
                )
                await insist(host, servers, rng, host.settle)
                score = {"round": host.overview["round_id"], "table": 3, "loners": NO_LONERS}
                await asyncio.gather(
                    do("set_score", f"score {number}", **score, points=[9, number]),
                    kill_one(rng.uniform(0, 0.01)),
                )
                await insist(
                    host,
                    servers,
                    rng,
                    lambda: host.until(lambda: not host.overview["still_playing"]),
                )
            for task in playing:
                task.cancel()

    rounds = host.update["big_screen"]["rounds"]
    log = logged_events(database, tournament.room["id"])
    scored = Counter((event["round"], event["table"]) for event in log if event["type"] == "scored")
    assert [event["type"] for event in log].count("round_started") == len(rounds) == 2
    for number, played in enumerate(rounds):
        assert played["matches"][2]["score"]["points"] == [9, number]
        for match in played["matches"][:2]:
            room = f"{tournament.room['id'].partition(':')[2]}-{played['id']}-{match['table']}"
            game = table.replay(logged_events(database, room)).paced.game
            assert (game.over, list(game.score)) == (True, match["score"]["points"])
            assert scored[played["id"], match["table"]] == 1
    assert not any("Traceback" in server.output for server in servers)


async def test_loading_a_tournament_mends_what_a_crash_left_between_two_logs(tmp_path, database):
    with Server(tmp_path, database=database, time_scale=0.001) as server:
        async with ServedTournament(server, phones=8) as tournament:
            host, room_id = tournament.host, tournament.room["id"]
            await tournament.start_round()
            await host.must("leave_to_bots", round=host.overview["round_id"], table=1)
            await host.until(lambda: host.overview["still_playing"] == [2])
            result, waiting = tournament.matches[0]["score"], tournament.at(2)[0]
            server.kill()

            # As if it had died before table 2 was made, and before table 1's result was written.
            sql(
                database,
                "DELETE FROM entries WHERE room = ? AND command LIKE ?",
                room_id,
                "result%",
            )
            unmade = f"{room_id.partition(':')[2]}-{waiting.entry['game']}"
            sql(database, "DELETE FROM entries WHERE room = ?", unmade)
            sql(database, "DELETE FROM rooms WHERE id = ?", unmade)
            await asyncio.to_thread(server.start)

            waiting.game = None
            await asyncio.gather(host.connect(server), waiting.connect(server))
            await host.until(lambda: host.overview["still_playing"] == [2])
            assert tournament.matches[0]["score"] == result
            await waiting.until(lambda: waiting.is_at_table and waiting.you["cards"])
    assert [event["type"] for event in logged_events(database, room_id)].count("scored") == 1
