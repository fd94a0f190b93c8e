import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from zipfile import ZipFile

import pytest

import euchre
from euchre.bots.hard import bidding, play
from euchre.bots.hard.weights import FILE_NAME, WeightsError, decode, encode, shipped

DATA = files("euchre.bots.hard").joinpath(FILE_NAME).read_bytes()


def test_the_file_is_small_and_survives_a_round_trip():
    assert len(DATA) < 1_500_000
    assert encode(decode(DATA)) == DATA


def test_the_networks_have_a_row_for_every_input():
    for layers, inputs in ((shipped().bidding, bidding.INPUTS), (shipped().play, play.INPUTS)):
        assert len(layers[0].weights) == inputs * len(layers[0].biases)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b"", "not a weights file", id="empty"),
        pytest.param(b"version 1\noid sha256:0123", "not a weights file", id="text"),
        pytest.param(DATA[:8] + b"\3" + DATA[9:], "format 3", id="newer"),
        pytest.param(DATA[:8] + b"\1" + DATA[9:], "format 1", id="older"),
        pytest.param(DATA[:-1], "checksum", id="cut short"),
        pytest.param(DATA[:999] + bytes([DATA[999] ^ 1]) + DATA[1000:], "checksum", id="one bit"),
    ],
)
def test_a_wrong_or_damaged_file_is_refused_with_the_reason(data, reason):
    with pytest.raises(WeightsError, match=reason):
        decode(data)


def test_the_weights_load_on_first_use_even_from_a_zip(tmp_path):
    package, archive_path = Path(euchre.__file__).parent, tmp_path / "core.zip"
    with ZipFile(archive_path, "w") as archive:
        for path in (*package.rglob("*.py"), *package.rglob(FILE_NAME)):
            archive.write(path, path.relative_to(package.parent))
    program = f"""
import sys
sys.path.insert(0, {str(archive_path)!r})
from euchre import Options
from euchre.bots import hard
assert "core.zip" in hard.__file__
assert hard.weights.shipped.cache_info().currsize == 0
assert 0.4 < hard.winning_chance(10, 10, True, Options()) < 0.6
"""
    subprocess.run([sys.executable, "-I", "-S", "-c", program], check=True)
