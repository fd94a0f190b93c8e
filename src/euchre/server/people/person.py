"""`Person`: the keys that a person has in every room, and the devices that arrive with them.

A device that was never linked is a person of its own, and nothing is stored for it. Otherwise each
of a person's devices has a document that holds the whole person, so that a hello needs one read.
"""

import secrets
from typing import NamedTuple, Self

import msgspec

from euchre.refusals import RefusalError
from euchre.server.rooms.keys import key_for
from euchre.storage.people import Document, Documents
from euchre.table import Role
from euchre.viewer import Key, Viewer

VERSION = 1
MAX_DEVICES = 10
MAX_MERGED = 100


class Keys(NamedTuple):
    """A key for each role. A device is known by those of its token, as a guest is."""

    phone: Key
    screen: Key

    @classmethod
    def of(cls, token: str) -> Self:
        return cls(key_for(token, "phone"), key_for(token, "screen"))


class Device(msgspec.Struct, frozen=True):
    keys: Keys
    label: str = ""
    linked_at: float | None = None
    """In seconds since 1970."""

    @property
    def id(self) -> str:
        """What its owner's other devices call it. It is no secret, and opens nothing."""
        return self.keys.phone


class Person(msgspec.Struct, frozen=True):
    """A stored format."""

    keys: Keys
    devices: tuple[Device, ...]
    merged: tuple[Keys, ...] = ()
    """The keys of the persons who have become this one."""
    was_removed: bool = False
    """Whether this is what a removed device became, so that it still holds another's games."""
    version: int = VERSION

    @classmethod
    def using(cls, device: Keys, found: Documents) -> "Person":
        """The person whose device this is, given a read that asked for its document."""
        body = found.bodies.get(document_name(device))
        if body is None:
            return cls(device, (Device(device),))
        if msgspec.json.decode(body, type=_Versioned).version > VERSION:
            raise RefusalError("server_busy", "This server is being upgraded. Try again soon.")
        return msgspec.json.decode(body, type=cls)

    def viewer(self, role: Role) -> Viewer:
        phone, screen = self.keys
        aliases = frozenset(key for keys in self.merged for key in keys)
        if role == "screen":
            return Viewer(screen, phone, True, aliases)
        return Viewer(phone, screen, False, aliases)

    def documents(self) -> list[Document]:
        body = msgspec.json.encode(self).decode()
        return [Document(document_name(device.keys), body) for device in self.devices]

    def labelled(self, device: Keys, label: str, now: float) -> "Person":
        """This person, with a label and a date for a device that is being linked."""
        devices = tuple(
            Device(one.keys, one.label or label, one.linked_at or now)
            if one.keys == device
            else one
            for one in self.devices
        )
        return msgspec.structs.replace(self, devices=devices)

    def joined_by(self, other: "Person") -> "Person":
        """One person who has the devices of both, under this one's keys."""
        devices, merged = self.devices + other.devices, (*self.merged, other.keys, *other.merged)
        if len(devices) > MAX_DEVICES:
            raise RefusalError(
                "not_allowed", f"A person can have up to {MAX_DEVICES} devices. Remove one first."
            )
        if len(merged) > MAX_MERGED:
            raise RefusalError(
                "not_allowed", f"A person can add a device up to {MAX_MERGED} times on one server."
            )
        return Person(self.keys, devices, merged)

    def without(self, device: Device) -> tuple["Person", "Person"]:
        """This person less a device, and the stranger that the device becomes.

        The stranger's keys are random, since those of its token may be this person's.
        """
        others = tuple(one for one in self.devices if one != device)
        keys = Keys(secrets.token_urlsafe(18), secrets.token_urlsafe(18))
        stranger = Person(keys, (Device(device.keys),), was_removed=True)
        return msgspec.structs.replace(self, devices=others), stranger


class _Versioned(msgspec.Struct):
    version: int


def document_name(device: Keys) -> str:
    return f"device:{device.phone}"
