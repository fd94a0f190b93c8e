import asyncio
from functools import partial

from euchre.server.limits import fair_shares


async def test_a_crowd_is_served_a_few_at_a_time_and_another_address_passes_it(monkeypatch):
    loop, crowd = asyncio.get_running_loop(), fair_shares.Throttle()
    now, turns = 0.0, [[]]

    def work(address):
        nonlocal now
        now += 1 / 128
        turns[-1].append(address)
        return {"crowd": 1}[address]

    def after_a_rest(seconds, callback):
        def wake():
            nonlocal now
            now += seconds
            turns.append([])
            callback()

        loop.call_soon(wake)

    monkeypatch.setattr(fair_shares, "monotonic", lambda: now)
    monkeypatch.setattr(loop, "call_later", after_a_rest)
    asked = (crowd.run(one, partial(work, one)) for one in ["crowd"] * 127 + ["Ana"])
    *results, failure = await asyncio.gather(*asked, return_exceptions=True)
    assert results == [1] * 127 and isinstance(failure, KeyError)
    assert max(map(len, turns)) == 3 and "Ana" in turns[1]
    assert 1.95 < now < 2.05
