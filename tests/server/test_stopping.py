import asyncio
from contextlib import suppress

from euchre.server.run import end_other_tasks


def test_a_task_that_survives_being_cancelled_does_not_keep_the_server_running():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def stop():
        task = asyncio.create_task(stubborn())
        await asyncio.sleep(0)
        await end_other_tasks()
        return task.cancelled()

    assert asyncio.run(stop())
