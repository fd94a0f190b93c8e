"""The compiled simulator, built with the machine's C compiler on first use.

It repeats the rules, the inputs and the network for speed alone (measured in
docs/contributors/benchmarks.md). tests/training holds it to the shipped code, decision by decision.
"""

import ctypes
import os
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre.analysis import habits, questions
from euchre.bots.hard import inputs as shared
from euchre.bots.hard.inputs import DEPARTURES, MAX_ACTIVE, Question
from euchre.bots.hard.network import ACTIVATION_SCALE, WEIGHT_SHIFT
from euchre.rules import EVERY_CARD

WIDTHS = (320, 128, 64, 32)
MAX_CANDIDATES = 9
MAX_DECISIONS = 9 + 5 + 16
RESULTS = np.arange(-5, 6)
"""Net points on a hand."""
CURIOSITY = 8.0
"""A candidate is tried this many times as often as the policy would choose it."""
DOUBT = 0.01
"""Added to each candidate's probability. Without it, going alone is written off for good in the
first seconds, before the network can play a loner."""

Array: TypeAlias = NDArray[Any]
IntegerLayer: TypeAlias = tuple[Array, Array]
"""Weights (int16, a row for each input) and biases (int32)."""
Player: TypeAlias = Sequence[IntegerLayer]
"""The layers of a bidding network, then those of a card-play network."""

QUESTION = np.dtype(
    [
        ("active", "i4"),
        ("candidates", "i4"),
        ("inputs", "i2", MAX_ACTIVE),
        ("outputs", "i2", MAX_CANDIDATES),
        ("moves", "i2", MAX_CANDIDATES),
    ],
    align=True,
)
SETUP = np.dtype(
    [
        ("house_rules", "i4"),
        ("deck", "i1", len(EVERY_CARD)),
        ("needed", "i1", 2),
        ("players", "i1", 4),
        ("worth", "f4", len(RESULTS)),
    ],
    align=True,
)
SAMPLE = np.dtype(
    [
        ("question", QUESTION),
        ("is_play", "i4"),
        ("favourite", "i4"),
        ("gains", "f4", MAX_CANDIDATES),
        ("weights", "f4", MAX_CANDIDATES),
    ],
    align=True,
)
CHOICE = np.dtype([("move", "i2"), ("spread", "i2"), ("outputs", "i2", len(RESULTS))], align=True)
VALUE_QUESTION = np.dtype(
    [
        ("active", "i4"),
        ("choices", "i4"),
        ("inputs", "i2", MAX_ACTIVE),
        ("choice", CHOICE, MAX_CANDIDATES),
    ],
    align=True,
)
LESSON = np.dtype(
    [
        ("question", VALUE_QUESTION),
        ("is_play", "i4"),
        ("weight", "f4"),
        ("worth", "f4", len(RESULTS)),
        ("results", "i1", MAX_CANDIDATES),
    ],
    align=True,
)
LESSON_SHARES = np.array([1, 0.6, 0.8, 0.5], np.float32)
"""How many bids, exchanges of cards, opening leads and later plays become lessons. Bids are the
noisiest, and the dearest for the coach to play out."""
LOOSENESS = 8.0
"""How far a loose seat's policy is flattened, so that it meets the positions that people do."""

_VALUE_PLACES = ("GIFT_TO_COME", "ROW", "CALL_ROWS", "DEFEND_ROWS", "PASS_ROW", "SWAP_ROW")
_SHARED_INPUTS = (
    *("NEEDED_BY_US", "NEEDED_BY_THEM", "HOUSE_RULES"),
    *("NOTHING_IS_TRUMP", "SWAPPER", "SHARED_INPUTS"),
)


def rule_constants() -> dict[str, int]:
    """The C name of each house rule's bit, made from `DEPARTURES`.

    Examples are RULE_JOKER, RULE_NO_GOING_ALONE and RULE_LOWEST_RANK_7. The last bit marks a
    game's last hand.
    """
    names = [
        name if value is True else f"no_{name}" if value is False else f"{name}_{value}"
        for name, value in DEPARTURES
    ]
    return {f"RULE_{name.upper()}": bit for bit, name in enumerate([*names, "last_hand"])}


@cache
def library() -> ctypes.CDLL:
    """Compiles the simulator with the constants that it shares with Python, and loads it."""
    constants = {f"WIDTH_{depth}": width for depth, width in enumerate(WIDTHS, 1)}
    constants |= {"ACTIVATION_SCALE": ACTIVATION_SCALE, "WEIGHT_SHIFT": WEIGHT_SHIFT}
    constants |= {"MAX_ACTIVE": MAX_ACTIVE, "MAX_CANDIDATES": MAX_CANDIDATES}
    constants |= rule_constants() | {name: vars(shared)[name] for name in _SHARED_INPUTS}
    constants |= {name: vars(questions)[name] for name in _VALUE_PLACES}
    constants |= {name: floor for name, floor in vars(habits).items() if name.endswith("_FLOOR")}
    flags = ["-O3", "-march=native", "-fwrapv", "-shared", "-fPIC", "-fno-semantic-interposition"]
    flags += [f"-D{name}={value}" for name, value in constants.items()]
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("simulator.c"), Path(folder, "simulator.so")
        subprocess.run([os.environ.get("CC", "cc"), *flags, source, "-o", built, "-lm"], check=True)
        return ctypes.CDLL(str(built))


def as_record(question: Question) -> tuple[object, ...]:
    """The fields of a `QUESTION`, for a question from the real engine."""
    inputs, outputs = list(question.inputs), list(question.candidates)
    return (
        len(inputs),
        len(outputs),
        inputs + [0] * (MAX_ACTIVE - len(inputs)),
        outputs + [0] * (MAX_CANDIDATES - len(outputs)),
        0,
    )


def addresses(players: Sequence[Player]) -> Array:
    """The players as C sees them. The caller keeps their arrays alive."""
    arrays = [array for player in players for layer in player for array in layer]
    return np.array([array.ctypes.data for array in arrays], np.uintp)


def gather_samples(players: Sequence[Player], setups: Array, seed: int) -> Array:
    """Plays the hands, and gives each decision at which another move would change the points."""
    samples = np.empty(len(setups) * MAX_DECISIONS, SAMPLE)
    found = library().gather_samples(
        addresses(players).ctypes,
        setups.ctypes,
        len(setups),
        ctypes.c_float(CURIOSITY),
        ctypes.c_float(DOUBT),
        ctypes.c_uint64(seed),
        samples.ctypes,
    )
    return samples[:found]


def gather_lessons(player: Player, setups: Array, seed: int) -> Array:
    """Plays the hands as people might, and at some decisions has `player` play every move out."""
    lessons = np.empty(len(setups) * MAX_DECISIONS, LESSON)
    found = library().gather_lessons(
        addresses([player] * 3).ctypes,
        setups.ctypes,
        len(setups),
        LESSON_SHARES.ctypes,
        ctypes.c_float(LOOSENESS),
        ctypes.c_uint64(seed),
        lessons.ctypes,
    )
    return lessons[:found]


def play_hands(players: Sequence[Player], setups: Array) -> Array:
    """Side 0's net points on each hand, with every seat making its favourite move."""
    points = np.empty(len(setups), np.int8)
    library().play_hands(addresses(players).ctypes, setups.ctypes, len(setups), points.ctypes)
    return points
