"""The server's copy of each person's history: numbered records that only their devices understand.

A device sends the records that the copy lacks, and asks for those after the last that it has
merged. A record that is sent twice is stored once. The switch is in the row that every write
compares and sets, so nothing can be added once a copy is off.
"""

import logging
import secrets
import zlib
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import NamedTuple, TypeVar

from euchre.refusals import RefusalError
from euchre.server.limits.by_address import Limits
from euchre.server.limits.disk import MB, DiskBudget
from euchre.server.limits.token_bucket import DAY
from euchre.server.people.messages import CopiedRecord, CopyView, SyncReply, SyncRequest
from euchre.server.people.person import Person
from euchre.server.settings import Settings
from euchre.storage.people import PARTS_AT_ONCE, Copy, Part, PeopleStore

log = logging.getLogger(__name__)

Result = TypeVar("Result")

MAX_SYNC_BYTES = 1024 * 1024
_PAGE_BYTES = 256 * 1024
_MOVED_AT_ONCE = 2 * 1024 * 1024
_COMPRESSED_AT_ONCE = 32 * 1024
_TRIES = 10


class Owner(NamedTuple):
    """Who is asking about their copy, from where, and when by the database's clock."""

    person: Person
    address: str
    is_lasting: bool
    now: float


class _Held(NamedTuple):
    """A person's copy, and those of the people merged into them, which have yet to move into it."""

    own: Copy | None
    merged: list[Copy]

    @property
    def all(self) -> list[Copy]:
        return [self.own, *self.merged] if self.own else self.merged

    @property
    def choice(self) -> bool | None:
        """Off wins, so that a link never puts back what was deleted."""
        return min((copy.is_on for copy in self.all if copy.is_on is not None), default=None)

    def is_on_for(self, owner: Owner) -> bool:
        by_default = owner.is_lasting and not owner.person.was_removed
        return by_default if self.choice is None else self.choice


class _OvertakenError(Exception):
    """Another request has changed the copy since it was read."""


class Copies:
    """Every person's copy. Each is found only from a `Person`, so nobody can name another's."""

    def __init__(
        self, store: PeopleStore, settings: Settings, limits: Limits, disk: DiskBudget
    ) -> None:
        self._store, self._settings, self._limits, self._disk = store, settings, limits, disk
        self._quota = round(settings.max_copy_mb * MB)

    async def describe(self, owner: Owner) -> CopyView:
        held = await self._held(owner)
        return {
            "is_on": held.is_on_for(owner),
            "size": sum(copy.size for copy in held.all),
            "quota": self._quota,
            "days_kept": self._settings.expire_copy_days,
        }

    async def sync(self, owner: Owner, asked: SyncRequest) -> SyncReply:
        """Stores what a device sends, and gives the next records that it lacks."""
        if max(len(asked["add"]), len(asked["drop"])) > PARTS_AT_ONCE:
            raise RefusalError("malformed", f"Send up to {PARTS_AT_ONCE} records at a time.")
        parts = [await self._compressed(owner, text.encode()) for text in asked["add"]]
        return await _until_not_overtaken(partial(self._exchange, owner, asked, parts))

    async def switch(self, owner: Owner, is_on: bool) -> None:
        async def attempt() -> None:
            held = await self._held(owner)
            if held.own is None:
                self._limits.new_documents.charge(owner.address)
            for copy in (held.own, *held.merged):
                await self._save(copy, (copy or _new_copy(owner))._replace(is_on=is_on))

        await _until_not_overtaken(attempt)

    async def delete(self, owner: Owner) -> None:
        async def attempt() -> None:
            for copy in (await self._held(owner)).all:
                if copy.is_on is False:  # Or its owner has since changed their mind.
                    await self._empty(copy)

        await self.switch(owner, False)
        await _until_not_overtaken(attempt)

    async def expire(self) -> None:
        """Deletes the copies that no device has used for too long. One that is off stays off."""
        before = (await self._store.read([])).now - self._settings.expire_copy_days * DAY
        while unused := await self._store.unused_copies(before):
            for copy in unused:
                with suppress(_OvertakenError):
                    emptied = await self._empty(copy)
                    if emptied.is_on is not False:
                        await self._store.delete_copy(emptied)

    async def _exchange(self, owner: Owner, asked: SyncRequest, parts: list[Part]) -> SyncReply:
        held = await self._held(owner)
        reply: SyncReply = {
            "type": "synced",
            "is_on": held.is_on_for(owner),
            "copy": None,
            "added": [],
            "records": [],
            "after": 0,
            "more": False,
        }
        if not (reply["is_on"] and (parts or held.all)):
            return reply
        copy = await self._move_some(owner, held) if held.merged else held.own
        if copy and copy.id == asked["copy"] and asked["after"] > copy.last:
            # The database is from a backup, so every device must send its records again.
            copy = await self._save(copy, copy._replace(id=_new_id()))
        is_known = copy is not None and copy.id == asked["copy"]
        copy = await self._add(owner, copy, parts, asked["drop"] if is_known else [])

        after, added = max(asked["after"], 0) if is_known else 0, [part.digest for part in parts]
        page = await self._store.parts(copy.owner, after, _PAGE_BYTES)
        news = [part for part in page if part.digest not in added]
        after = page[-1].seq if page else copy.last
        return {
            **reply,
            "copy": copy.id,
            "added": added,
            "records": await self._limits.throttle.run(owner.address, partial(_records, news)),
            "after": after,
            "more": bool(held.merged) or after < copy.last,
        }

    async def _add(
        self, owner: Owner, stored: Copy | None, parts: list[Part], drop: list[str]
    ) -> Copy:
        """Adds the parts that are new, within the quota, and notes that the copy is in use."""
        copy, sent = stored or _new_copy(owner), {part.digest: part for part in parts}
        asked = [*sent, *(digest for digest in drop if digest.isascii() and digest.isalnum())]
        sizes = await self._store.sizes(copy.owner, asked) if asked else {}
        new = [part for digest, part in sent.items() if digest not in sizes]
        dropped = {digest: size for digest, size in sizes.items() if digest not in sent}
        if not (new or dropped) and owner.now - copy.used_at < DAY:
            return copy
        grown = sum(part.size for part in new)
        size = copy.size + grown - sum(dropped.values())
        if size > max(self._quota, copy.size):
            raise RefusalError(
                "too_large",
                f"Your copy is full: this server keeps up to {self._quota / MB:g} MB for a person. "
                "Newer games stay on this device, and Export saves them all.",
            )
        if new:
            self._disk.check_copy(owner.address)
        copy = await self._save(stored, copy._replace(size=size, used_at=owner.now), new, dropped)
        self._disk.copy_allowances.spend(owner.address, grown)
        return copy

    async def _move_some(self, owner: Owner, held: _Held) -> Copy:
        """Moves a page from a merged person's copy. It is added first, so a crash loses nothing."""
        source, copy = held.merged[0], held.own or _new_copy(owner)
        page = await self._store.parts(source.owner, 0, _MOVED_AT_ONCE)
        digests = [part.digest for part in page]
        known = await self._store.sizes(copy.owner, digests)
        new = [part for part in page if part.digest not in known]
        size = copy.size + sum(part.size for part in new)
        copy = await self._save(held.own, copy._replace(size=size, is_on=held.choice), new)
        if page:
            left = source.size - sum(part.size for part in page)
            await self._save(source, source._replace(size=left), drop=digests)
        else:
            await self._store.delete_copy(source)
        return copy

    async def _empty(self, copy: Copy) -> Copy:
        """Drops every part, a page at a time so that no move waits for one long write."""
        while True:
            page = await self._store.parts(copy.owner, 0, _MOVED_AT_ONCE)
            left = copy.size - sum(part.size for part in page) if page else 0
            emptier = copy._replace(id=_new_id(), size=left)
            copy = await self._save(copy, emptier, drop=[part.digest for part in page])
            if not page:
                return copy

    async def _save(
        self, stored: Copy | None, copy: Copy, add: Sequence[Part] = (), drop: Collection[str] = ()
    ) -> Copy:
        """Stores a copy in the place of `stored`, with its new parts numbered."""
        numbered = [part._replace(seq=seq) for seq, part in enumerate(add, copy.last + 1)]
        copy = copy._replace(last=copy.last + max(1, len(add)))
        if not await self._store.save_copy(copy, stored, numbered, drop):
            raise _OvertakenError
        return copy

    async def _held(self, owner: Owner) -> _Held:
        own, *merged = (keys.phone for keys in (owner.person.keys, *owner.person.merged))
        found = {copy.owner: copy for copy in await self._store.copies([own, *merged])}
        return _Held(found.get(own), [found[key] for key in merged if key in found])

    async def _compressed(self, owner: Owner, record: bytes) -> Part:
        compressor, body = zlib.compressobj(), b""
        for start in range(0, len(record), _COMPRESSED_AT_ONCE):
            work = partial(compressor.compress, record[start : start + _COMPRESSED_AT_ONCE])
            body += await self._limits.throttle.run(owner.address, work)
        body += await self._limits.throttle.run(owner.address, compressor.flush)
        return Part(0, sha256(record).hexdigest()[:24], len(record), body)


def _records(parts: list[Part]) -> list[CopiedRecord]:
    records: list[CopiedRecord] = []
    for part in parts:
        try:
            records.append({"digest": part.digest, "text": zlib.decompress(part.body).decode()})
        except zlib.error:
            log.error("a record in somebody's copy is damaged, and was skipped")
    return records


def _new_copy(owner: Owner) -> Copy:
    return Copy(owner.person.keys.phone, _new_id(), 0, 0, None, owner.now)


def _new_id() -> str:
    return secrets.token_hex(8)


async def _until_not_overtaken(attempt: Callable[[], Awaitable[Result]]) -> Result:
    for _ in range(_TRIES):
        with suppress(_OvertakenError):
            return await attempt()
    raise RefusalError("server_busy", "The server is busy. Try again in a moment.")
