"""Room codes: four letters that can be read from a sofa."""

import re
from random import Random
from unicodedata import normalize
from urllib.parse import unquote

# With no vowels a code spells no word, and nothing looks like 0, 1, O, I or U.
LETTERS = "BCDFGHJKLMNPRSTVWXZ"
_RUDE = re.compile(
    "BCH|BDSM|BJ|BLLS|BTCH|CCK|CNT|CRP|DCK|DMN|DNG|FC?K|FFS|FG|FML|FVC?K|GTF|JZ|KK|KLN|KNT|MLF|"
    "NGG|NGR|NZ|PHK|PNS|PR[CKN]|PSS|RTRD|SCK|SHT|SLT|SPZ|SS|STF|SX|TTS|TWT|VGN|WNK|WTF|XX"
)
# Normalising a run of accents takes quadratic time.
_LONGEST_READ = 1000


def new_code(rng: Random) -> str:
    while _RUDE.search(code := "".join(rng.choices(LETTERS, k=4))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """The code in what somebody typed or pasted, however a keyboard or a chat app dressed it."""
    text = normalize("NFKC", unquote(typed)[:_LONGEST_READ]).upper()
    if link := re.search("/(?:J|TV)/[^A-Z]*([A-Z]{4})", text):
        return link[1]
    words = re.findall("[A-Z]+", text)
    if len("".join(words)) == 4:
        return "".join(words)
    codes = {word for word in words if re.fullmatch(f"[{LETTERS}]{{4}}", word)} - {"HTTP"}
    return codes.pop() if len(codes) == 1 else None
