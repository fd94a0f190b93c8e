"""A game against bots, in the shape of a room's view, so that one screen draws both."""

from euchre.notation.bot_protocol import request_of
from euchre.play import BOT_NAMES, Bots, Pace, PacedGame, cards_view, game_view
from euchre.play.views import seating_view
from euchre.rules import SEATS, BySide, Seat
from euchre.table import EveningView, PlayedGame, PlayerView, View, evening_view

SEAT = 0
BOT_SEATS = frozenset(SEATS) - {SEAT}
NAMES = ("You", *BOT_NAMES[1:])
MEMBER = 1


def solo_view(paced: PacedGame, levels: Bots, pace: Pace, *, hints: bool) -> View:
    """The player's view. `levels` has every seat's, since a bot plays out a skipped hand."""
    game = paced.game
    asked = hints and paced.turn == SEAT
    return {
        "table": {
            **game_view(paced, NAMES),
            "options": game.options.to_dict(),
            "rule_changes": [],
            "hints": hints,
            "pace": pace,
            "clock": 0,
            "ms_left": None,
            "seats": [_player(seat, levels) for seat in SEATS],
            "watchers": [],
            "queue": [],
            "rematches": [],
            "bots_to_start": 0,
            "remarks": [],
            "locked": False,
            "removed": [],
            "tournament": None,
            "crowded": False,
            "leader": MEMBER,
            "requests": [],
            "games_played": int(paced.ended),
            "evening": _evening(game.score) if paced.ended else None,
        },
        "you": {
            **cards_view(paced, SEAT),
            "member": MEMBER,
            "name": NAMES[SEAT],
            "seat": SEAT,
            "sat": SEAT if paced.ended else None,
            "stepped_out": False,
            "removed": False,
            "displaced": None,
            "control": True,
            "has_a_say": True,
            "may_delete": False,
            "request": None,
            "to_answer": [],
            "claims": None,
            "nobody_to_ask": False,
            "position": request_of(game.view(SEAT)) if asked else None,
        },
    }


def _evening(score: BySide) -> EveningView:
    game = PlayedGame((MEMBER, *NAMES[1:]), score)
    return evening_view([game], lambda player: NAMES[SEAT] if player == MEMBER else str(player))


def _player(seat: Seat, levels: Bots) -> PlayerView:
    return {
        **seating_view(seat),
        "name": NAMES[seat],
        "kind": "person" if seat == SEAT else "bot",
        "member": MEMBER if seat == SEAT else None,
        "level": levels[seat],
        "away": False,
        "stand_in": False,
        "replaceable": False,
    }
