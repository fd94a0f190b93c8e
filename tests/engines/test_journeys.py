"""Whole games in Safari's engine and in Firefox, by tapping from the home page."""

import asyncio
import json
from types import SimpleNamespace

import pytest
from selenium.webdriver.common.by import By

from tests.support.sockets import Guest
from tests.support.visitor import PATIENCE, hook, link, play_to_the_end, until

pytestmark = pytest.mark.browser

SMALL_PHONE = (360, 640)
IPHONE_IN_SAFARI = (390, 664)
TV = (1280, 720)
# Compiling Pyodide takes many seconds on a busy machine.
COMPILING = 3 * PATIENCE


def trusted(server):
    """An address that a browser trusts as it does HTTPS."""
    return f"http://127.0.0.1:{server.port}/"


def home_wifi(server):
    """The same place, written so that a browser trusts it no more than plain HTTP."""
    return f"http://[::ffff:127.0.0.1]:{server.port}/"


async def configure(server, code, tv, options):
    """Sets a room's rules, from a second socket of its big screen."""
    stored = json.loads(tv.driver.execute_script("return localStorage['euchre.tokens']"))
    (token,) = stored["value"].values()
    screen = Guest(code, "screen", token)
    await screen.connect(SimpleNamespace(url=trusted(server).rstrip("/")))
    assert (await screen.do("configure", options=options))["type"] == "done"
    await screen.socket.close()


@pytest.mark.parametrize("hands", [2])
def test_a_solo_game_over_plain_http(visit, server):
    phone = visit("solo", SMALL_PHONE, home_wifi(server))
    assert phone.driver.execute_script("return isSecureContext") is False
    phone.see(link("Play solo"))
    phone.look("home")
    phone.tap(link("Play solo"))
    play_to_the_end([phone])

    phone.tap(hook("rematch"))
    until(lambda: phone.table()[1], "a turn in the next game")


def test_an_offline_game_from_a_cold_start(visit, server):
    phone = visit("offline", IPHONE_IN_SAFARI, trusted(server))
    phone.see(hook("offline-ready"), COMPILING)
    phone.close_the_app()
    server.stop()

    phone.open(trusted(server))
    phone.see(hook("offline-ready"), COMPILING)
    phone.look("home")
    phone.tap(link("Play solo"))
    until(lambda: phone.table()[1], "the first turn", COMPILING)
    play_to_the_end([phone])


def test_a_game_night(visit, server, options):
    tv = visit("tv", TV, home_wifi(server))
    tv.tap(link("Host"))
    code = tv.see((By.CSS_SELECTOR, "[data-room-code]")).get_attribute("data-room-code")
    asyncio.run(configure(server, code, tv, options))

    ana = visit("ana", IPHONE_IN_SAFARI, f"{home_wifi(server)}j/{code}")
    ana.type(hook("name"), "Ana")
    ana.look("name")
    ana.tap(hook("join"))
    ben = visit("ben", SMALL_PHONE, home_wifi(server))
    ben.tap(link("Join"))
    ben.type((By.CSS_SELECTOR, "input"), code)
    ben.type(hook("name"), "Ben")
    ben.look("join")
    ben.tap(hook("join"))
    for device in (tv, ana, ben):
        device.see((By.CSS_SELECTOR, '[data-name="Ben"]'))
        device.look("lobby")

    ana.tap(hook("start"))
    hands = [until(lambda phone=phone: phone.table()[2], "a hand") for phone in (ana, ben)]
    assert set(hands[0]).isdisjoint(hands[1])
    assert tv.table()[1:] == [[], []]
    play_to_the_end([ana, ben], tv)
