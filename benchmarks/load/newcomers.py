"""People who try to open a room while the server is under load."""

import asyncio
import secrets
from dataclasses import dataclass, field
from time import perf_counter

import httpx

_SECONDS_APART = 0.2


@dataclass
class Newcomers:
    """Keeps asking for new rooms, and counts the requests that are granted and refused."""

    port: int
    let_in: int = 0
    refusal_seconds: list[float] = field(default_factory=list)

    async def keep_coming(self) -> None:
        url = f"http://127.0.0.1:{self.port}/api/rooms"
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=60) as client:
            while True:
                asked_at, token = perf_counter(), secrets.token_urlsafe(24)
                reply = await client.post(url, json={"token": token, "role": "screen"})
                if reply.json().get("code") == "server_busy":
                    self.refusal_seconds.append(perf_counter() - asked_at)
                else:
                    reply.raise_for_status()
                    self.let_in += 1
                await asyncio.sleep(_SECONDS_APART)
