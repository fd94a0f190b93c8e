"""What every store must do for people. Each test runs on SQLite and on PostgreSQL."""

import asyncio

from euchre.storage.people import PARTS_AT_ONCE, Copy, Document, Part
from tests.storage.test_contract import other_node, store  # noqa: F401

# ruff: noqa: F811

ANAS = Copy("ana", "first", last=2, size=10, is_on=None, used_at=1000.5)


def part(seq, length=100):
    return Part(seq, f"digest {seq}", length, bytes([0, 255, seq % 256]))


async def test_every_node_has_the_same_id(store, other_node):
    identity = await store.people.identity()
    assert identity == await other_node.people.identity()
    assert len(identity.id) == 16
    assert not identity.is_upgraded


async def test_documents_are_written_together_and_only_over_what_was_read(store, other_node):
    empty = await store.people.read(["a", "b"])
    assert empty.bodies == {}
    body = '{"name":"Zoë 🃏 \\" %s"}'
    assert await store.people.write(empty.revision, [Document("a", body), Document("b", "1")])
    assert not await other_node.people.write(empty.revision, [Document("c", "late")])

    first = await other_node.people.read(["a", "a", "c"])
    assert first.bodies == {"a": body}
    assert await other_node.people.write(first.revision, [Document("b", "2")])

    assert (await store.people.changes(empty.revision)).bodies == {"a": body, "b": "2"}
    latest = await store.people.changes(first.revision)
    assert (latest.revision, latest.bodies) == (first.revision + 1, {"b": "2"})
    assert (await store.people.changes(latest.revision)).bodies == {}


async def test_of_writes_that_race_one_wins(store, other_node):
    people, revision = [store.people, other_node.people] * 3, (await store.people.read([])).revision
    won = await asyncio.gather(
        *(one.write(revision, [Document(str(n), "")]) for n, one in enumerate(people))
    )
    assert list((await store.people.changes(revision)).bodies) == [str(won.index(True))]

    for copy, replacing in [(ANAS, None), (ANAS._replace(last=9), ANAS)]:
        before = await store.people.parts("ana", 0, 10**6)
        adds = [[part(len(before) * 10 + n)] for n in range(1, 7)]
        won = await asyncio.gather(
            *(
                one.save_copy(copy, replacing, add, [])
                for one, add in zip(people, adds, strict=True)
            )
        )
        assert await store.people.parts("ana", 0, 10**6) == before + adds[won.index(True)]


async def test_only_documents_whose_time_is_up_are_dropped(store):
    revision, now, _ = await store.people.read([])
    ends = {"past": now - 1, "future": now + 600, "never": None}
    await store.people.write(revision, [Document(name, "", at) for name, at in ends.items()])
    await store.people.drop_expired()
    assert set((await store.people.read(ends)).bodies) == {"future", "never"}


async def test_a_copy_changes_with_its_parts_or_not_at_all(store, other_node):
    people, bens = store.people, ANAS._replace(owner="ben", is_on=True)
    assert not await people.save_copy(ANAS, ANAS, [part(1)], [])
    assert await people.save_copy(ANAS, None, [part(1), part(2)], [])
    assert await people.save_copy(bens, None, [part(1)], [])

    later = ANAS._replace(last=3, is_on=False)
    for stale in (None, ANAS._replace(last=1), ANAS._replace(id="another")):
        assert not await people.save_copy(later, stale, [part(3)], ["digest 1"])
    assert await people.parts("ana", 0, 1000) == [part(1), part(2)]
    assert await people.save_copy(later, ANAS, [part(3)], ["digest 1", "unknown"])

    assert sorted(await other_node.people.copies(["ana", "ben", "cy"])) == [later, bens]
    assert await other_node.people.parts("ana", 0, 1000) == [part(2), part(3)]
    assert await people.sizes("ana", ["digest 1", "digest 2"]) == {"digest 2": part(2).size}

    assert not await people.delete_copy(ANAS)
    assert await people.delete_copy(later)
    assert await people.parts("ana", 0, 1000) == await people.copies(["ana"]) == []
    assert await people.parts("ben", 0, 1000) == [part(1)]


async def test_a_page_of_parts_is_bounded_by_length_and_by_number(store):
    parts = [part(seq) for seq in range(1, PARTS_AT_ONCE + 10)]
    await store.people.save_copy(ANAS, None, parts, [])
    assert await store.people.parts("ana", 0, 1) == parts[:1]
    assert await store.people.parts("ana", 2, 300) == parts[2:5]
    assert await store.people.parts("ana", 0, 10**9) == parts[:PARTS_AT_ONCE]


async def test_a_copy_that_only_says_it_is_off_is_never_unused(store):
    unused = [ANAS, ANAS._replace(owner="ben", is_on=False), ANAS._replace(owner="cy", size=0)]
    kept = [ANAS._replace(owner="dee", used_at=3000), ANAS._replace(owner="e", size=0, is_on=False)]
    for copy in unused + kept:
        await store.people.save_copy(copy, None, [], [])
    assert sorted(await store.people.unused_copies(2000)) == unused
