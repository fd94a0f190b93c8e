"""What a network is asked, and the inputs that both networks share: the score and the rules."""

from functools import lru_cache
from typing import NamedTuple

from euchre.rules import TRUMPLESS, Action, Options, SeatView

MAX_NEEDED = 15
MAX_ACTIVE = 72
"""No question turns on more inputs than this. The overflow check relies on it."""

DEPARTURES: tuple[tuple[str, object], ...] = (
    ("stick_the_dealer", False),
    ("going_alone", False),
    ("loner_lead", "left_of_loner"),
    ("canadian_loner", True),
    ("lone_march_points", 3),
    ("lone_march_points", 5),
    ("lone_euchre_points", 3),
    ("lone_euchre_points", 4),
    ("super_euchre", True),
    ("lowest_rank", 8),
    ("lowest_rank", 7),
    ("joker", True),
    ("farmers_hand", True),
    ("ace_no_face", True),
    ("go_under", "three_alike"),
    ("go_under", "any_three"),
    ("natural_trump", True),
    ("no_trump", True),
    ("partners_best", True),
    ("defend_alone", True),
)
"""Each way in which a hand's rules can differ from the usual ones has an input, in this order.
A game's length reaches the networks as the points that each side needs."""

NEEDED_BY_US = 0
NEEDED_BY_THEM = NEEDED_BY_US + MAX_NEEDED
HOUSE_RULES = NEEDED_BY_THEM + MAX_NEEDED
LAST_HAND = HOUSE_RULES + len(DEPARTURES)
NOTHING_IS_TRUMP = LAST_HAND + 1
SWAPPER = NOTHING_IS_TRUMP + 1  # seat
SHARED_INPUTS = SWAPPER + 4


class Question(NamedTuple):
    """What a network is asked: a position as inputs, and the actions to score."""

    inputs: set[int]
    """The inputs that are on. Left empty when there is only one candidate."""
    candidates: dict[int, Action]
    """The actions worth weighing, by the output that scores each."""


@lru_cache(maxsize=256)
def departures(options: Options) -> tuple[int, ...]:
    """The house rules in force, by their place in `DEPARTURES`."""
    in_force = {row.name for row in options.table() if options.applies(row.option)}
    return tuple(
        place
        for place, (name, value) in enumerate(DEPARTURES)
        if name in in_force and getattr(options, name) == value
    )


def points_needed(view: SeatView) -> tuple[int, int]:
    us, them = view.points_needed
    return min(max(us, 1), MAX_NEEDED), min(max(them, 1), MAX_NEEDED)


def shared_inputs(view: SeatView) -> list[int]:
    board = view.board
    us, them = points_needed(view)
    inputs = [NEEDED_BY_US + us - 1, NEEDED_BY_THEM + them - 1]
    if view.hands_left == 1:
        inputs.append(LAST_HAND)
    if rules := departures(board.options):
        inputs += [HOUSE_RULES + rule for rule in rules]
        if board.trump is TRUMPLESS:
            inputs.append(NOTHING_IS_TRUMP)
        if (swapper := board.swapper) is not None:
            inputs.append(SWAPPER + (swapper - view.seat) % 4)
    return inputs
