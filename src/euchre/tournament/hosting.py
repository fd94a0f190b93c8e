"""Judges who runs a tournament, and how it is set up."""

from hmac import compare_digest

from euchre.refusals import RefusalError
from euchre.tournament.events import Event
from euchre.tournament.setup import KEY_LETTERS, TournamentSetup, checked, key_hash, letters_of
from euchre.tournament.state import Tournament
from euchre.viewer import Viewer


def require_host(tournament: Tournament, viewer: Viewer) -> None:
    if not tournament.is_host(viewer):
        raise RefusalError("not_allowed", "Only the host can do that.")


def take_control(tournament: Tournament, viewer: Viewer, typed: str) -> list[Event]:
    """Makes a viewer a host, if they typed the host key."""
    if tournament.is_host(viewer):
        return []
    if not compare_digest(key_hash(typed).encode(), tournament.key_hash.encode()):
        raise RefusalError("not_allowed", "That is not this tournament’s host key.")
    return [{"type": "hosted", "key": viewer.key}]


def set_host_key(tournament: Tournament, key: str) -> list[Event]:
    """Replaces the host key. Those who are hosts stay so, whichever key they typed."""
    if len(letters_of(key)) < KEY_LETTERS:
        raise RefusalError("malformed", f"A host key has at least {KEY_LETTERS} letters.")
    hashed = key_hash(key)
    return [] if hashed == tournament.key_hash else [{"type": "keyed", "key_hash": hashed}]


def change_setup(tournament: Tournament, asked: TournamentSetup) -> list[Event]:
    was, setup = tournament.setup, checked(asked)
    if tournament.rounds and (setup["format"], setup["options"]) != (was["format"], was["options"]):
        raise RefusalError("not_now", "The format and the rules are settled once play has begun.")
    return [] if setup == was else [{"type": "configured", "setup": setup}]
