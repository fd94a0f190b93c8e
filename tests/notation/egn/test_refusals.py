import json
import re
from random import Random

import pytest

from euchre.cli.record_file import decode
from euchre.notation.egn import MAX_BYTES, read_record
from euchre.notation.errors import RecordError
from tests.support.random_hands import EVERY_OPTIONS
from tests.support.records import document, mutated, random_game


def refusal(data):
    with pytest.raises(RecordError) as caught:
        read_record(as_text(data))
    assert_plain(str(caught.value), as_text(data))
    return str(caught.value)


def as_text(data):
    if isinstance(data, bytes):
        return decode(data)
    return data if isinstance(data, str) else json.dumps(data)


def assert_plain(message, text):
    """Apart from what it quotes, an error has no key, no parser's word and no numbered seat."""
    ours = re.sub(r"""(?<!\w)['"].*?(['"…](?!\w))""", "", message)
    jargon = r"[a-z][A-Z]|_|[][{}]|JSON|object|Expecting|None|True|False|metadata|ruleset|phases"
    assert message.isprintable() and not re.search(rf"{jargon}|seat \d", ours), (message, text)


def altered(old, new, **kept):
    text = json.dumps(document(**kept))
    assert old in text
    return text.replace(old, new, 1)


CALLS = '["Pass", "Order"]'
PASSES = '["Pass", "Pass", "Pass", "Pass", '


@pytest.mark.parametrize(
    ("old", "new", "place", "rule"),
    [
        (CALLS, '["Pass", "s"]', "call 2", "only the upcard's suit"),
        (CALLS, PASSES + '"h"]', "call 5", "turned down cannot be named"),
        (CALLS, PASSES + '"Order"]', "call 5", "name another suit"),
        (CALLS, json.dumps(["Pass"] * 8), "call 8", "stuck"),
        (CALLS, '["Order", "Pass"]', "call 2", "bidding is over"),
        (CALLS, '["Pass", "Beg"]', "call 2", "not a call"),
        (CALLS, '["Pass"]', "trick 1", "nobody has chosen trump"),
        (CALLS, PASSES + '"s"]', "the discard", "only after picking up"),
        ('"canadian": false', '"canadian": true', "call 2", "only by going alone"),
        ('"isAlone": false', '"isAlone": true', "trick 1", "3 cards, not 4"),
        ('"Ts", "Qh"]', '"Ts"]', "trick 1", "4 cards, not 3"),
        ('"Kc", "Ks"]', '"Kc", "As"]', "trick 5", "played twice"),
        ('"Kc", "Ks"]', '"Kc", "Xx"]', "trick 5", "unknown card"),
        ('"Kc", "Ks"]', '"Kc", "1s"]', "trick 5", "not a card"),
        ('"Kc", "Ks"]', '"Kc", "Kt"]', "trick 5", "placeholder"),
        ('"Kc", "Ks"]', '"Kc", "Ks"], ["Js"]', "trick 6", "only five tricks"),
        ('"As", "9s", "Ts", "Qh"', '"Qh", "9s", "Ts", "As"', "trick 1", "the upcard"),
        ('"discard": "Td"', '"discard": "Kc"', "trick 5", "already went in the discard"),
    ],
)
def test_a_broken_rule_is_named_with_its_deal_and_place(old, new, place, rule):
    message = refusal(altered(old, new, hands=False))
    assert message.startswith(f"deal 1: {place}: ") and rule in message


@pytest.mark.parametrize("hands", [True, False])
def test_a_renege_is_found_even_when_only_later_play_shows_it(hands):
    egn = document(hands=hands)
    tricks = egn["deals"][0]["phases"][1]["tricks"]
    tricks[3][1], tricks[4][1] = tricks[4][1], tricks[3][1]
    assert refusal(egn).startswith("deal 1: trick 4: Ben reneged with A♣")
    assert refusal(egn).endswith("you must follow diamonds")


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ('["As", "Ks"', '["Ad", "Ks"', "dealt twice"),
        ('["As", "Ks"', '["Qh", "Ks"', "dealt twice"),
        ('["As", "Ks"', '["Js", "As", "Ks"', "a hand has five"),
        ('["As", "Ks"', '["Js", "Ks"', "not among the five cards"),
        ('["As", "9s", "Ts"', '["As", "Ts", "9s"', "dealt to Ben"),
        ('"dealer": 3', '"dealer": 4', "from 0 to 3"),
        ('"dealer": 3', '"dealer": true', "whole number"),
        ('"upCard"', '"upturned"', "the upcard is missing"),
        ('"tricks"', '"trix"', "the list of tricks is missing"),
        ('"TRICK_PLAY"', '"SCORING"', "does not fit"),
        ('"1.4"', '"2.0"', "version '2.0'"),
        ("Euchre Game", "Bridge Game", "not an EGN record"),
        ('"deals": [', '"deals": ["AAEC", ', "packed binary"),
    ],
)
def test_an_impossible_record_says_why(old, new, rule):
    assert rule in refusal(altered(old, new))


@pytest.mark.parametrize(
    ("key", "value", "name"),
    [
        ("fast_break", True, "fast break"),
        ("four_trick_tokens", True, "four-trick tokens"),
        ("min_rank", 2, "2 for “Lowest card”"),
        ("num_players", 6, "6 as the number of players"),
        ("loner_march_score", 9, "9 for “All five tricks alone”"),
        ("loner_euchred_score", 1, "1 for “Euchring a loner”"),
        ("loner_lead", "PARTNER", "for “Lead against a loner”"),
    ],
)
def test_a_rule_we_do_not_play_is_refused_by_name(key, value, name):
    egn = document()
    egn["metadata"]["ruleset"] |= {key: value}
    assert name in refusal(egn) and "do not play" in refusal(egn)


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ('"Order"', '"n"', "in this game a suit must be trump"),
        ('"Td"', '"B"', "the joker is not among this game's 24 cards"),
        ('"Td"', '"7d"', "7♦ is not among this game's 24 cards"),
        ('"isAlone"', '"cardExchanges": [{}], "isAlone"', "who receives cards is missing"),
    ],
)
def test_so_is_a_move_or_a_card_that_the_records_own_rules_lack(old, new, name):
    assert name in refusal(altered(old, new))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" " * (MAX_BYTES + 1), "larger than 5 MB"),
        ("{" + "[" * (MAX_BYTES - 1), "nested"),
        ('{"a":' * 1000, "nested"),
        ('{"' + '\\"' * 500_000, "cut short"),
        ('{"a":' + "9" * 9999, "number that is too long"),
        (b"", "empty"),
        (b"\x08\x01\x12\x9f\x04EGNB", ".egnb"),
        (b"\x00\n\x14Euchre Game Notation\x12\x031.2\x1a", "binary file: packed .egnb"),
        (b"\x00\n\x14Euchre Game Notation\x12\x031.2", ".egnb"),
        ('{\n"deals": [,]}', "line 2, column 11"),
        ('\n```json\n{\n"deals": [,]}\n```', "line 4, column 11"),
        (json.dumps(document())[:200], "cut short"),
        (json.dumps(document())[20:], "its beginning is missing"),
        (json.dumps(document()) * 2, "more than one record"),
        (json.dumps(document())[:-1] + '}, "more": 1}', "damaged at line 1"),
        ("[]", "no game record in this text, which begins '[]'"),
        ("We won\n10-7, {honest}", "no game record in this text, which begins 'We won 10-7"),
        ("# My game", "which begins '# My game'"),
        ("https://example.org/challenge?cards=1-eJw", "this is a link"),
        (b"%PDF-1.7\n\x00\x01", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + Random(1).randbytes(999), "a picture"),
        (b"PK\x03\x04\x14\x00" + Random(1).randbytes(999), "a zip file"),
        ("{\\rtf1\\ansi hello}", "rich-text"),
        ('<!DOCTYPE html><script>f({"a": 1})</script>', "a web page"),
        ('{"name": "euchre"}', "not an EGN record: it does not give its file type"),
        ('{"fileType": "Bridge"}', "it calls itself 'Bridge'"),
        ({"format": "euchre-backup", "version": 1}, "use Import"),
        ({"format": "euchre-backup", "contents": " " * MAX_BYTES}, "use Import"),
        (document() | {"deals": [{}] * 101}, "the most allowed is 100"),
    ],
    ids=lambda value: str(value)[:24].encode("unicode_escape").decode(),
)
def test_a_file_past_the_limits_or_of_another_kind_says_so(data, cause):
    message = refusal(data)
    assert cause in message
    assert (".egnb" in message) == (".egnb" in cause)


def test_damaged_records_are_read_or_refused_in_plain_words():
    rng, read = Random(1), 0
    games = [random_game(n, EVERY_OPTIONS[n]) for n in range(12)]
    records = [document(game, n % 2, n % 3) for n, game in enumerate(games)]
    for _ in range(1500):
        egn = rng.choice(records)
        data = json.dumps(mutated(egn | {"deals": [rng.choice(egn["deals"])]}, rng)).encode()
        if rng.random() < 0.2:
            cut = rng.randrange(len(data))
            data = data[:cut] + rng.randbytes(rng.randrange(3)) + data[cut + rng.randrange(9) :]
        try:
            read += bool(read_record(decode(data)).scores)
        except RecordError as error:
            assert_plain(str(error), data)
    assert 100 < read < 1400
