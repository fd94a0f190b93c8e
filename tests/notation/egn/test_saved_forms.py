"""Files as people really save them read the same."""

import json
import re

import pytest

from euchre.cli.record_file import decode
from euchre.notation.egn import read_record
from euchre.rules import HIDDEN_DISCARD, Card, Discard, Options
from tests.support.records import document

TEXT = json.dumps(document(), indent=2)
RECORD = read_record(TEXT)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("name", ["Zoë", "O’Neil €", "Þórður Guðrún", "é" * 40])
def test_encodings(encoding, name):
    record = read_record(decode(TEXT.replace("Ana", name).replace("\n", "\r\n").encode(encoding)))
    assert (record.names[0], record.hands) == (name, RECORD.hands)


def test_a_name_in_an_encoding_that_we_do_not_know_costs_only_the_name():
    record = read_record(decode(TEXT.replace("Ana", "山田、太郎").encode("shift_jis")))
    assert (record.names[1:], record.hands) == (RECORD.names[1:], RECORD.hands)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT + "\n\n\x1a",
        f"```json\n{TEXT}\n```\n",
        f"// Friday's \"big {{game}}\n{TEXT}",
        f'# from {{"app": 1}}\n{TEXT}\n# the end',
        TEXT.replace("{", '{ /* a "note\n[ */', 1).replace('"Ana",', '"Ana", // deals first'),
        f'Here is our 10" game, from https://example.org: {TEXT}\n\nSent from my phone',
        re.sub(r"(?m)^", "> ", TEXT),
        TEXT.replace(" ", "\xa0"),
        re.sub(r'"([^"]*)"', r"“\1”", TEXT),
        re.sub(r"(\n *[]}])", r", // the last\1", TEXT),
        re.sub(r'"T([shdc])"', r'"10\1"', TEXT),
        re.sub(r'"9([shdc])"', r'"N\1"', TEXT),
        re.sub(r'"(\w)h"', r'" \1♥ "', TEXT),
        TEXT.replace('"Jh"', '"R"').replace('"Jd"', '"L"'),
        TEXT.replace('"dealer": 3', '"dealer": "3"').replace("false", '"False"'),
        TEXT.replace('"dealer": 3', '"dealer": 3.0'),
        TEXT.replace("{", '{"app": {"note": ["[{"]},'),
        TEXT.replace('"Ana"', '{"name": "Ana", "id": "7"}'),
        TEXT.replace('"isAlone": false', '"isAlone": null, "aloneDefender": -1'),
        TEXT.replace('"1.4"', '"1.0.0"')
        .replace('"playerCards"', '"kitty": ["", "", ""], "player_cards"')
        .replace('"tricks"', '"initialLead": 0, "tricks"'),
    ],
    ids=range(20),
)
def test_spellings(text):
    assert text != TEXT
    assert read_record(text) == RECORD


def test_what_looks_like_a_comment_in_somebodys_text_is_kept():
    name = "#1 // A /* “,] >"
    assert read_record("// note\n" + TEXT.replace("Ana", name)).names[0] == name


def test_clean_json_is_not_tidied(monkeypatch):
    tidied = []
    monkeypatch.setattr(
        "euchre.notation.egn.file._tidied", lambda text: tidied.append(text) or text
    )
    assert read_record(TEXT) == RECORD
    assert not "".join(tidied)


def test_letter_case():
    shouted = TEXT.upper().replace("TRUE", "true").replace("FALSE", "false")
    assert read_record(shouted).hands == read_record(TEXT.lower()).hands == RECORD.hands


def test_unknown_cards_stay_unknown():
    egn = document()
    egn["deals"][0]["initialState"]["playerCards"] = [["Xx", "Ax", "Xs", ""], [], None, []]
    egn["deals"][0]["phases"][0]["discard"] = "Xx"
    [hand] = read_record(json.dumps(egn)).hands
    assert hand.actions[2] == HIDDEN_DISCARD and hand.buried == ()
    assert not hand.is_known(3, 0) and hand.is_known(3, 3)


def test_a_discard_is_deduced_only_when_one_card_can_be_it():
    egn = document(discards=False)
    assert read_record(json.dumps(egn)).hands[0].actions[2] == Discard(Card("TD"))
    del egn["deals"][0]["phases"][1]["tricks"][2:]
    [hand] = read_record(json.dumps(egn)).hands
    assert hand.actions[2] == HIDDEN_DISCARD and hand.board.result is None


@pytest.mark.parametrize(
    ("length", "start", "winner"),
    [
        ({"winning_score": 7}, [0, 6], 1),
        ({"winning_score": 11}, [0, 8], None),
        ({"winning_score": 10}, [10, 9], 0),
        ({"num_deals": 1}, [5, 0], 0),
        ({"num_deals": 1}, [2, 0], None),
        ({"num_deals": 8}, [0, 20], None),
    ],
)
def test_any_length_of_game_is_read(length, start, winner):
    egn = document()
    egn["metadata"] |= {"ruleset": length, "initialScore": start}
    record = read_record(json.dumps(egn))
    assert (record.scores[-1], record.winner) == ((start[0], start[1] + 2), winner)
    assert record.length[:2] == (length.get("winning_score"), length.get("num_deals"))
    ours = Options(target=length.get("winning_score", 10), hands=length.get("num_deals", 0))
    assert record.hands[0].board.options == ours


def test_comments_belong_to_their_actions_and_lose_only_control_characters():
    egn = document()
    bidding, play = egn["deals"][0]["phases"]
    bidding["callAnnotations"] = {"1": ["[!] <b>bold</b>"], "9": ["no such call"]}
    play["playAnnotations"] = {"0": ["a\x1b[2Jb\u202e", "second"]}
    [hand] = read_record(json.dumps(egn)).hands
    assert hand.comments == {1: ("[!] <b>bold</b>",), 3: ("a[2Jb", "second")}
