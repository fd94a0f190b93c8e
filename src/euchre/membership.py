"""How a person gets their place back on a new device, in a room and in a tournament alike.

A newcomer *claims* to be somebody, and is nobody until another person with authority approves.
That moves one entry to the newcomer's key, and nothing else. A host can also *merge* two entries.
Each kind of gathering subclasses `Membership`, to say who has authority and which events it logs.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypedDict, TypeVar

from euchre.refusals import RefusalError
from euchre.viewer import Key, Viewer


class ClaimToBe(TypedDict):
    """Asks to be the person with this id. An entry that the sender has is merged into theirs."""

    type: Literal["claim"]
    person: int


class Answer(TypedDict):
    """Somebody with authority approves or declines a request. Its asker may withdraw it."""

    type: Literal["answer"]
    request: int
    approve: bool


class Merge(TypedDict):
    """A host makes two entries one, under the name of `into`. For their own entry it is a claim."""

    type: Literal["merge"]
    person: int
    into: int


MembershipCommand: TypeAlias = ClaimToBe | Answer | Merge

Wish: TypeAlias = Literal["to_be", "to_replace", "to_control"]
"""What a request is for: to be a person, to play in their seat, or to run a room from a screen."""


class ListedPerson(TypedDict):
    """An entry that can be claimed or merged."""

    id: int
    name: str
    here: bool
    """They seem to have a device, so they are not the likeliest to be coming back."""


class ClaimView(TypedDict):
    """An open request. Its asker is shown its id too, so that two askers can be told apart."""

    id: int
    wish: Wish
    person: int | None
    name: str | None
    """That of the person whom it is about."""
    asker: str | None
    """The name that the asker has here already, if any."""


class ClaimsView(TypedDict):
    """One viewer's part in the claims."""

    own: ClaimView | None
    waits_for: Literal["others", "old_phone", "nobody"]
    """Who can answer `own` now."""
    to_answer: list[ClaimView]
    people: list[ListedPerson]
    """Whom this viewer could claim to be, or could merge."""


class Person(NamedTuple):
    """An entry, as claims see it."""

    id: int
    name: str
    key: Key | None
    here: bool


@dataclass(frozen=True, slots=True)
class Claim:
    """An open request by the device with this key."""

    id: int
    key: Key
    person: int | None

    @property
    def wish(self) -> Wish:
        return "to_be"


Event = TypeVar("Event")
SomeClaim = TypeVar("SomeClaim", bound=Claim)


def left_open(claims: Sequence[SomeClaim], key: Key | None, *people: int) -> tuple[SomeClaim, ...]:
    """The claims that survive when these people's entry goes to this key, or goes altogether."""
    return tuple(one for one in claims if one.key != key and one.person not in people)


class Membership(ABC, Generic[SomeClaim, Event]):
    """Judges claims and merges for one viewer. Each command gives its events, or refuses."""

    max_claims: ClassVar[int]
    """When more are open, the oldest is closed."""

    def __init__(self, viewer: Viewer, claims: Sequence[SomeClaim]) -> None:
        self.viewer = viewer
        self.claims = claims

    # What each kind of gathering must supply.

    @abstractmethod
    def people(self) -> list[Person]:
        """Every entry that can be claimed, with those who have left. The oldest is first."""

    @abstractmethod
    def has_authority(self, claim: SomeClaim) -> bool:
        """Whether the viewer could settle this claim, if it were somebody else's."""

    @abstractmethod
    def require_host(self) -> None:
        """Refuses a viewer who may not merge entries."""

    @abstractmethod
    def claiming(self, person: Person) -> list[Event]:
        """The events of the viewer's claim to be this person, if they may make it."""

    @abstractmethod
    def closed(self, claim: SomeClaim) -> Event:
        """The event that closes a claim."""

    @abstractmethod
    def made_one(self, person: Person, key: Key | None, other: Person | None) -> list[Event]:
        """The events that give an entry to a key, and merge any other entry into it.

        It refuses if that would show anybody a second hand of a deal.
        """

    # What is the same everywhere.

    def decide(self, command: MembershipCommand) -> list[Event]:
        match command["type"]:
            case "claim":
                return self.claim(command["person"])
            case "answer":
                return self._answer(command["request"], command["approve"])
            case "merge":
                return self._merge(command["person"], command["into"])

    def claim(self, person_id: int) -> list[Event]:
        return self.claiming(self.person(person_id))

    def opening(self, claim: SomeClaim, event: Event) -> list[Event]:
        """The events that open a claim, which replaces any other of its asker's."""
        if claim in self.claims:
            return []
        others = [one for one in self.claims if one.key != claim.key]
        return [self.closed(others[0]), event] if len(others) >= self.max_claims else [event]

    def granted(self, claim: SomeClaim) -> list[Event]:
        """The events that give an approved claim what it asks for."""
        person = self.person(claim.person)
        return self.made_one(person, claim.key, self._other_entry(claim))

    def may_answer(self, claim: SomeClaim) -> bool:
        """Whether the viewer may settle a claim. Nobody may approve their own, in either role."""
        return claim.key not in self.viewer.keys and self.has_authority(claim)

    def on_return(self, person_id: int) -> list[Event]:
        """The events that end every claim on somebody who is back."""
        return [self.closed(claim) for claim in self.claims if claim.person == person_id]

    def entries_of_viewer(self) -> list[Person]:
        """The entries under any of the viewer's keys, of which linked devices may have several."""
        keys = self.viewer.keys
        return [person for person in self.people() if person.key in keys]

    def person(self, person_id: int | None) -> Person:
        if found := next((one for one in self.people() if one.id == person_id), None):
            return found
        raise RefusalError("stale", "That person is no longer on the list.")

    @property
    def own_claim(self) -> SomeClaim | None:
        return next((claim for claim in self.claims if claim.key == self.viewer.key), None)

    def view(self, to_answer: Sequence[SomeClaim], *, with_people: bool) -> ClaimsView | None:
        """What the viewer is shown of the claims, or None if there is nothing to show."""
        own = self.own_claim
        if not (own or to_answer or with_people):
            return None
        people = self.people()
        by_id: dict[int | None, str] = {one.id: one.name for one in people}
        by_key = {one.key: one.name for one in people}

        def shown(claim: SomeClaim) -> ClaimView:
            return {
                "id": claim.id,
                "wish": claim.wish,
                "person": claim.person,
                "name": by_id.get(claim.person),
                "asker": by_key.get(claim.key),
            }

        return {
            "own": shown(own) if own else None,
            "waits_for": "others",
            "to_answer": [shown(claim) for claim in to_answer],
            "people": [
                {"id": one.id, "name": one.name, "here": one.here} for one in people if with_people
            ],
        }

    def _answer(self, claim_id: int, approve: bool) -> list[Event]:
        claim = next((one for one in self.claims if one.id == claim_id), None)
        if claim is None:
            raise RefusalError("stale", "That request has been answered already.")
        is_withdrawn = claim.key in self.viewer.keys and not approve
        if not (is_withdrawn or self.may_answer(claim)):
            raise RefusalError("not_allowed", "Somebody else must answer that.")
        return [self.closed(claim), *(self.granted(claim) if approve else [])]

    def _merge(self, person_id: int, into_id: int) -> list[Event]:
        self.require_host()
        person, into = self.person(person_id), self.person(into_id)
        if person == into:
            raise RefusalError("malformed", "Choose two different people.")
        own = self.entries_of_viewer()
        if person in own or into in own:
            # Otherwise a host could make themselves anybody, with nobody to approve.
            if self.viewer.is_screen:
                raise RefusalError("not_allowed", "Merge your own entry from where you play.")
            return self.claiming(into if person in own else person)
        # The device that is in use stays. If both or neither are, it is the later entry's.
        key = max(person, into, key=lambda one: (one.here, one.key is not None, one.id)).key
        return self.made_one(into, key, person)

    def _other_entry(self, claim: SomeClaim) -> Person | None:
        others = (one for one in self.people() if one.key == claim.key and one.id != claim.person)
        return next(others, None)
