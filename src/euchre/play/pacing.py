"""What a game does next by itself, such as a bot's move, and when. The driver keeps the clock."""

from collections.abc import Container, Mapping
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from euchre.bots import Level, choose_action
from euchre.play.deals import Deals
from euchre.play.paced_game import GameEvent, PacedGame
from euchre.play.views import Pace
from euchre.rules import Phase, Seat

BOT_NAMES = ("Acorn", "Pebble", "Clover", "Maple")

Bots: TypeAlias = Mapping[Seat, Level]
"""The level of each seat that a bot plays."""
DueKind: TypeAlias = Literal["bot_move", "sweep", "deal", "end", "clock_move", "stall"]
"""What can fall due. Only a room has the last two, for a person who is slow to move."""

_PACE_PERCENT: dict[Pace, int] = {"relaxed": 160, "normal": 100, "quick": 55}

# A bot's time depends only on what everyone can see, so its pace reveals nothing.
_BID_MS = 1100
_CARD_MS = 850
_DEALING_MS = 1000
_TRICK_MS = 1600
_RESULT_MS = 4000
_MISDEAL_MS = 2500


class Due(NamedTuple):
    """Something that will happen after a delay.

    Equal values are the same wait, so a rename or a join does not restart a timer.
    """

    kind: DueKind
    delay_ms: int
    step: int


def due(paced: PacedGame, bots: Container[Seat], pace: Pace = "normal") -> Due | None:
    """What happens next by itself. None while a person must move, and once the game has ended."""
    game, board = paced.game, paced.game.hand.board
    kind: DueKind
    if paced.ended:
        return None
    if paced.trick_showing:
        kind, normal_ms = "sweep", _TRICK_MS
    elif game.turn is None:
        kind, normal_ms = "end" if game.over else "deal", _MISDEAL_MS if board.shown else _RESULT_MS
    elif game.turn not in bots:
        return None
    elif board.phase in (Phase.BIDDING, Phase.DEFEND):
        kind, normal_ms = "bot_move", _BID_MS + (0 if board.moves else _DEALING_MS)
    else:
        kind, normal_ms = "bot_move", _CARD_MS
    return Due(kind, normal_ms * _PACE_PERCENT[pace] // 100, paced.step)


def carry_out(paced: PacedGame, bots: Bots, deals: Deals, rng: Random) -> GameEvent:
    """The event for what is `due`. Call it only when something is."""
    game = paced.game
    if paced.trick_showing:
        return {"type": "swept"}
    if game.turn is not None:
        action = choose_action(bots[game.turn], game.view(game.turn), rng)
        return {"type": "acted", "action": str(action)}
    if game.over:
        return {"type": "ended"}
    deal = deals(game)
    return {"type": "dealt", "dealer": deal.dealer, "cards": " ".join(deal.cards)}
