"""The weights file: two networks and the table of winning chances, little-endian throughout.

header   "EUCHRNET", format version (u32), CRC-32 of the rest (u32)
network  layers (u32), then for each: inputs, outputs, lane bits (u32), weights (i16), biases (i32)
chances  count (u32), then that many f32
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from euchre.bots.hard.network import Layer

FILE_NAME = "weights.bin"
MAGIC = b"EUCHRNET"
VERSION = 2
"""The file's format. It rises whenever an input or an output changes its place or meaning."""
_HEADER = struct.Struct("<8sII")


class WeightsError(ValueError):
    """The bytes are not a weights file that this release can use."""


@dataclass(frozen=True, slots=True)
class Weights:
    """The contents of a weights file."""

    bidding: Sequence[Layer]
    play: Sequence[Layer]
    chances: Sequence[float]


@cache
def shipped() -> Weights:
    """The weights that come with the package."""
    return decode(_shipped_file())


@cache
def fingerprint() -> str:
    """The shipped file's checksum, which tells one release's hard bot from another's."""
    return f"{_HEADER.unpack_from(_shipped_file())[2]:08x}"


def _shipped_file() -> bytes:
    return files("euchre.bots.hard").joinpath(FILE_NAME).read_bytes()


def encode(weights: Weights) -> bytes:
    body = pack_layers(weights.bidding) + pack_layers(weights.play)
    body += _pack("I", [len(weights.chances)]) + _pack("f", weights.chances)
    return with_header(body, MAGIC, VERSION)


def decode(data: bytes) -> Weights:
    stream = checked_body(data, MAGIC, VERSION)
    bidding, play = read_layers(stream), read_layers(stream)
    return Weights(bidding, play, _read(stream, "f", *_read(stream, "I", 1)))


def with_header(body: bytes, magic: bytes, version: int) -> bytes:
    return _HEADER.pack(magic, version, zlib.crc32(body)) + body


def checked_body(data: bytes, magic: bytes, version: int) -> BytesIO:
    """What follows the header, once the header is found to be right."""
    if len(data) < _HEADER.size or not data.startswith(magic):
        raise WeightsError("this is not a weights file")
    _, found, checksum = _HEADER.unpack_from(data)
    if found != version:
        raise WeightsError(f"the weights are in format {found}, and this code reads {version}")
    body = data[_HEADER.size :]
    if zlib.crc32(body) != checksum:
        raise WeightsError("the weights file is damaged: its checksum is wrong")
    return BytesIO(body)


def pack_layers(layers: Sequence[Layer]) -> bytes:
    packed = _pack("I", [len(layers)])
    for layer in layers:
        outputs = len(layer.biases)
        packed += _pack("I", [len(layer.weights) // outputs, outputs, layer.lane_bits])
        packed += _pack("h", layer.weights) + _pack("i", layer.biases)
    return packed


def read_layers(stream: BytesIO) -> list[Layer]:
    layers = []
    for _ in range(*_read(stream, "I", 1)):
        inputs, outputs, lane_bits = _read(stream, "I", 3)
        weights = _read(stream, "h", inputs * outputs)
        layers.append(Layer(weights, _read(stream, "i", outputs), lane_bits))
    return layers


def _pack(kind: str, values: Sequence[float]) -> bytes:
    return struct.pack(f"<{len(values)}{kind}", *values)


def _read(stream: BytesIO, kind: str, count: int) -> Sequence[Any]:
    values = array(kind, stream.read(count * struct.calcsize(kind)))
    if sys.byteorder == "big":
        values.byteswap()
    return values
