"""`PeopleStore` in memory: the tables that the nodes share, and one node's trips to them."""

from functools import partial

from euchre.storage.people import PARTS_AT_ONCE, Documents, ServerIdentity


class PeopleTables:
    """Each method is one transaction, and none of them fails."""

    def __init__(self, clock, on_write):
        self._clock, self._on_write = clock, on_write
        self._revision = 0
        self._documents, self._copies, self._parts = {}, {}, {}

    @property
    def size(self):
        return sum(copy.size for copy in self._copies.values())

    def identity(self):
        return ServerIdentity("0123456789abcdef", False)

    def read(self, names):
        return self._found(name for name in names if name in self._documents)

    def changes(self, after):
        return self._found(name for name, (_, at) in self._documents.items() if at > after)

    def write(self, revision, documents):
        if revision != self._revision:
            return False
        self._revision += 1
        self._documents |= {one.name: (one, self._revision) for one in documents}
        self._on_write(documents)
        return True

    def drop_expired(self):
        for document, _ in list(self._documents.values()):
            if document.expires_at is not None and document.expires_at < self._clock():
                del self._documents[document.name]

    def copies(self, owners):
        return [self._copies[owner] for owner in sorted(owners) if owner in self._copies]

    def unused_copies(self, before):
        listed = (copy for copy in self._copies.values() if copy.size or copy.is_on is not False)
        return [copy for copy in listed if copy.used_at < before][:PARTS_AT_ONCE]

    def sizes(self, owner, digests):
        return {p.digest: p.size for p in self._parts.get(owner, []) if p.digest in digests}

    def parts(self, owner, after, length):
        page = []
        for part in self._parts.get(owner, []):
            if part.seq > after and length > 0 and len(page) < PARTS_AT_ONCE:
                page.append(part)
                length -= part.length
        return page

    def save_copy(self, copy, replacing, add, drop):
        if not self._is_at(copy.owner, replacing):
            return False
        kept = [part for part in self._parts.get(copy.owner, []) if part.digest not in drop]
        self._copies[copy.owner], self._parts[copy.owner] = copy, [*kept, *add]
        return True

    def delete_copy(self, copy):
        if not self._is_at(copy.owner, copy):
            return False
        del self._copies[copy.owner], self._parts[copy.owner]
        return True

    def _is_at(self, owner, copy):
        stored = self._copies.get(owner)
        return (stored and stored[:3]) == (copy and copy[:3])

    def _found(self, names):
        bodies = {name: self._documents[name][0].body for name in names}
        return Documents(self._revision, self._clock(), bodies)


class SimulatedPeople:
    """Every method of the tables, as a trip that takes time and may go wrong."""

    _WRITES = ("write", "drop_expired", "save_copy", "delete_copy")

    def __init__(self, tables, ask, commit):
        self._tables, self._ask, self._commit = tables, ask, commit

    def __getattr__(self, name):
        method = getattr(self._tables, name)
        if name in self._WRITES:
            return lambda *values: self._commit(partial(method, *values), is_rare=True)
        return partial(self._ask, method)
