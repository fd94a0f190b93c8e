"""Room codes: four letters that can be read from a sofa."""

import re
from random import Random

# With no vowels a code spells no word, and nothing looks like 0, 1, O, I or U.
LETTERS = "BCDFGHJKLMNPRSTVWXZ"
_RUDE = re.compile(
    "BCH|BDSM|BJ|BLLS|BTCH|CCK|CNT|CRP|DCK|DMN|DNG|FC?K|FFS|FG|FML|FVC?K|GTF|JZ|KK|KLN|KNT|MLF|"
    "NGG|NGR|NZ|PHK|PNS|PR[CKN]|PSS|RTRD|SCK|SHT|SLT|SPZ|SS|STF|SX|TTS|TWT|VGN|WNK|WTF|XX"
)


def new_code(rng: Random) -> str:
    while _RUDE.search(code := "".join(rng.choices(LETTERS, k=4))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """The code in what somebody typed or pasted, such as ` bcdf ` or a whole link."""
    code = "".join(typed.split()).rstrip("/").rpartition("/")[2].upper()
    return code if re.fullmatch("[A-Z]{4}", code) else None
