"""`/api/games`, from which a device collects the games that its person has finished in rooms."""

import logging
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

from euchre.notation.errors import RecordError
from euchre.play.collected import CollectedGame, CollectReply, CollectRequest, collected
from euchre.server.api.requests import admit, json_response, read_request
from euchre.server.limits.by_address import address_of
from euchre.server.node import Node
from euchre.server.people.directory import as_a_refusal
from euchre.server.rooms.log_kinds import TOURNAMENT_LOG
from euchre.server.wire import to_json
from euchre.storage import FiledGame, kind_of
from euchre.viewer import Key

log = logging.getLogger(__name__)

GAMES_A_PAGE = 10
_MOST_DIGITS = 18


async def collect_games(request: Request) -> Response:
    """Answers a `CollectRequest`. With nothing new, that takes one look at an index."""
    node = Node.of(request)
    admit(request, node.limits.collections)
    asked: CollectRequest = await read_request(request, CollectRequest)
    keys = (await node.people.viewer(asked["token"], "phone")).keys
    person = _digest((await node.people.identity()).id, keys)
    after = _position(asked["after"], person)
    with as_a_refusal():
        filed = await node.store.games_of(keys, after, GAMES_A_PAGE)
    if not filed:
        return json_response(_reply([], f"{person}.{after}"))
    async with node.limits.solo_queue.turn(address_of(request)):
        cursor = f"{person}.{filed[-1].position}"
        return json_response(await node.long_work.run(_reply, filed, cursor))


def _digest(server: str, keys: set[Key]) -> str:
    """Names whose cursor it is, and where.

    It changes when devices are linked, so that each then collects the other's earlier games. Two
    servers at one address may both know an earlier release's token.
    """
    return sha256(" ".join([server, *sorted(keys)]).encode()).hexdigest()[:12]


def _position(cursor: str, person: str) -> int:
    whose, _, digits = cursor.partition(".")
    is_a_number = digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS
    return int(digits) if whose == person and is_a_number else 0


def _reply(filed: list[FiledGame], cursor: str) -> bytes:
    games: list[CollectedGame] = []
    for game in filed:
        in_a_tournament = kind_of(game.room) == TOURNAMENT_LOG.name
        try:
            games.append(
                collected(game.body, game.seat, "tournament" if in_a_tournament else "room")
            )
        except RecordError:
            # One that is damaged must not hold up those behind it. The error could name a card.
            log.error("a finished game of room %s cannot be read", game.room)
    more = len(filed) == GAMES_A_PAGE
    return to_json(CollectReply(type="games", games=games, cursor=cursor, more=more))
