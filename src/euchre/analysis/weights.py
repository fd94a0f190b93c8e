"""The value networks' file: a header and two networks, laid out as in the hard bot's file."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from euchre.bots.hard.network import Layer
from euchre.bots.hard.weights import checked_body, pack_layers, read_layers, with_header

FILE_NAME = "values.bin"
MAGIC = b"EUCHRVAL"
VERSION = 1
"""The file's format. It rises whenever an input or an output changes its place or meaning."""


class ValueWeights(NamedTuple):
    """The network for the moves before the first lead, and the one for the play."""

    bidding: Sequence[Layer]
    play: Sequence[Layer]


_supplied: list[bytes] = []


def shipped() -> ValueWeights:
    """The weights that come with the package, unless others have been supplied."""
    own = files("euchre.analysis").joinpath(FILE_NAME)
    return decode(_supplied[-1] if _supplied else own.read_bytes())


def supply(data: bytes) -> None:
    """Gives the file's contents, before their first use. The browser's package does not hold it."""
    _supplied[:] = [data]


def encode(weights: ValueWeights) -> bytes:
    return with_header(b"".join(map(pack_layers, weights)), MAGIC, VERSION)


def decode(data: bytes) -> ValueWeights:
    stream = checked_body(data, MAGIC, VERSION)
    return ValueWeights(read_layers(stream), read_layers(stream))
