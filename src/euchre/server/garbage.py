"""Python's garbage collector, on a schedule that suits a server with thousands of tables.

Left alone, it waits for the count of objects to grow. A move frees as many as it makes, so a
collection comes seldom, meets every table at once, and stops them all for a tenth of a second.
"""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.25
_YOUNG_TO_A_FULL = 40


async def collect_garbage() -> None:
    """Collects new objects often, and all objects only once the memory in use has doubled."""
    gc.freeze()
    gc.disable()
    in_use = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_TO_A_FULL):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(0)
        if sys.getallocatedblocks() > 2 * in_use:
            gc.collect()
            in_use = sys.getallocatedblocks()
