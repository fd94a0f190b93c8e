"""Hands a finished part of a game to somebody who wants to review it."""

from dataclasses import replace

from euchre.notation.egn import write_game
from euchre.notation.egn.terms import MAX_DEALS
from euchre.refusals import RefusalError
from euchre.table.messages import GetRecord, RecordReply
from euchre.table.state import Table
from euchre.viewer import Key


def game_record(table: Table, key: Key, request: GetRecord) -> RecordReply:
    """Answers `get_record`. It gives finished hands only, so nothing of the hand in play."""
    roster, paced = table.roster, table.paced
    member = roster.member_with(key)
    if member is None:
        raise RefusalError("not_allowed", "Join the table first.")
    game = None
    if paced and _is_for_the_game_in_play(table, request):
        game, players = paced.game, roster.players
    elif table.last_game:
        game, players = table.last_game.resume(), table.played[-1].players
    if game is None or game.hands[0].result is None:
        raise RefusalError("not_now", "There is no finished hand to review yet.")
    names = [roster.name_of(player) for player in players]
    seat = players.index(member.id) if member.id in players else None
    egn = write_game(game, names, saved_by=seat)
    return {"type": "record", "id": request["id"], "egn": egn, "seat": seat}


def for_a_long_replay(table: Table, request: GetRecord) -> Table | None:
    """The table to give `game_record` in a worker, if it must replay a very long game.

    None means that the record is quick enough to write at once.
    """
    is_long = table.last_game and len(table.last_game.hands) > MAX_DEALS
    if is_long and not _is_for_the_game_in_play(table, request):
        return replace(table, paced=None)
    return None


def _is_for_the_game_in_play(table: Table, request: GetRecord) -> bool:
    return request["game"] == "current" and table.paced is not None and not table.paced.ended
