import json
from pathlib import Path
from random import Random

import ifaddr
import pytest
import segno
from starlette.requests import HTTPConnection

from euchre.server.network.addresses import lan_address, origin_for_phones, room_info
from euchre.server.rooms.codes import new_code, read_code
from euchre.server.settings import Settings


def adapters(**addresses):
    return [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(ip, 24, name)]
        )
        for name, ip in addresses.items()
    ]


def asked_as(host, scheme="ws"):
    return HTTPConnection({"type": "http", "scheme": scheme, "headers": [(b"host", host.encode())]})


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        (adapters(lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20"), "192.168.1.20"),
        (adapters(vboxnet0="192.168.56.1", utun3="10.0.0.2", en0="10.1.1.7"), "10.1.1.7"),
        (adapters(eth0="10.0.0.5", wlan0="192.168.0.9"), "192.168.0.9"),
        (adapters(lo="127.0.0.1", eth0="169.254.3.4"), None),
    ],
)
def test_the_home_network_is_preferred(found, chosen):
    assert lan_address(found) == chosen


@pytest.mark.parametrize(
    ("settings", "connection", "origin"),
    [
        ({"public_url": "https://cards.test/"}, asked_as("other.test"), "https://cards.test"),
        ({}, asked_as("laptop.local:8000"), "http://laptop.local:8000"),
        ({}, asked_as("cards.test", "wss"), "https://cards.test"),
        ({}, asked_as("localhost:8000"), "http://192.168.1.20:8000"),
        ({}, asked_as("[::1]:8000"), "http://192.168.1.20:8000"),
        ({}, asked_as("0.0.0.0:8000"), "http://192.168.1.20:8000"),
        ({}, asked_as("evil.test/<script>"), "http://192.168.1.20:8000"),
        ({}, asked_as("[:::::]"), "http://192.168.1.20:8000"),
        ({}, asked_as("[10.0.0.1]"), "http://192.168.1.20:8000"),
        ({"host": "10.0.0.5"}, None, "http://10.0.0.5:8000"),
        ({"host": "127.0.0.1"}, asked_as("127.0.0.1:8000"), None),
    ],
)
def test_phones_are_sent_to_an_address_that_they_can_reach(
    monkeypatch, settings, connection, origin
):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(wlan0="192.168.1.20"))
    assert origin_for_phones(Settings(**settings), connection) == origin


@pytest.mark.parametrize(
    ("origin", "local"),
    [("http://192.168.1.20:8000", True), ("http://den.local", True), ("https://cards.test", False)],
)
def test_the_qr_code_holds_the_link(origin, local):
    info = room_info("id", "BCDF", origin)
    assert (info["join_url"], info["local"]) == (f"{origin}/j/BCDF?room=id", local)
    drawn = [bytearray(map(int, row)) for row in info["qr"]]
    codes = [segno.make_qr(info["join_url"], error="m", mask=mask) for mask in range(8)]
    assert drawn in [list(code.matrix) for code in codes]


def test_codes_spell_nothing_and_hold_no_look_alikes():
    rng = Random(1)
    codes = {new_code(rng) for _ in range(20_000)}
    assert len(codes) > 17_000
    assert not set("".join(codes)) & set("AEIOUYQ")
    assert not any(word in code for code in codes for word in ("FCK", "KKK", "SHT", "WTF"))
    assert all(read_code(code) == code for code in codes)


DRESSED_CODES = json.loads(
    Path(__file__).with_name("dressed-codes.json").read_text(encoding="utf-8")
)


@pytest.mark.parametrize(("typed", "code"), DRESSED_CODES.items())
def test_a_code_reads_the_same_however_it_was_dressed(typed, code):
    assert read_code(typed) == code
