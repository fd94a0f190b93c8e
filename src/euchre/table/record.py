"""Hands a finished part of a game to somebody who wants to review it."""

from euchre.notation.egn import write_game
from euchre.table.messages import GameRecord, GetRecord
from euchre.table.refusals import RefusalError
from euchre.table.state import Key, Table


def game_record(table: Table, key: Key, request: GetRecord) -> GameRecord:
    """It holds finished hands only, so it tells nothing of the hand in play."""
    member = table.member_with(key)
    if member is None:
        raise RefusalError("not_allowed", "Join the table first.")
    if request["game"] == "current" and table.stage == "playing":
        game, names, sitters = table.game, table.names, table.seats
    elif table.played:
        game, names, sitters = table.last_game, table.played[-1].names, table.played[-1].members
    else:
        game = None
    if game is None or game.hands[0].result is None:
        raise RefusalError("not_now", "There is no finished hand to review yet.")
    seat = sitters.index(member.id) if member.id in sitters else None
    return {"type": "record", "id": request["id"], "egn": write_game(game, names), "seat": seat}
