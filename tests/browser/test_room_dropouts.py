"""Phones that sleep, die or lag, and a server that is killed: the evening goes on."""

import time

import pytest
from playwright.sync_api import expect

from tests.support import moments
from tests.support.browser import make_move, offered_actions
from tests.support.game_night import (
    Frames,
    button,
    cards_on,
    choose_from_menu,
    expect_phase,
    give_name,
    place,
    set_hidden,
    wait_until,
)
from tests.support.moments import NAMES
from tests.support.server import Server
from tests.support.tables import Evening
from tests.support.wifi import Wifi


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """Its bots take their time, and its silent sockets look open for good."""
    settings = {"time_scale": 1, "grace_seconds": 0.2, "heartbeat_seconds": 600}
    with Server(tmp_path_factory.mktemp("server"), **settings) as server:
        yield server


@pytest.fixture
def wifi(server):
    with Wifi(server) as wifi:
        yield wifi


def anas_bid():
    """Dee deals, so Ana bids first and Ben second."""
    return moments.dealt(NAMES, 3)


def double_tap(page, control):
    """Gives the place that was tapped."""
    control.click(trial=True)
    box = control.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.dblclick(*middle)
    return middle


def test_a_phone_that_slept_is_back_on_its_prompt_without_waiting_for_any_timer(night, wifi):
    night.resume(anas_bid())
    seen = Frames()
    ben = night.phone_of("Ben", via=wifi, before=lambda page: page.clock.install())
    ana = night.phone_of("Ana", before=seen.listen)
    set_hidden(ben, True)
    wait_until(ana, lambda: not seen.view["table"]["seats"][1]["away"])
    wifi.go_silent()
    ben.clock.pause_at(time.time() + 300)
    make_move(ana, "pass")
    assert offered_actions(ben) == []

    set_hidden(ben, False)
    wait_until(ana, lambda: "pass" in offered_actions(ben))

    ben.clock.resume()
    wifi.close_silent()
    make_move(ben, "pass")
    wait_until(ana, lambda: seen.view["table"]["hand"]["turn"] == 2)
    assert not [m for m in seen.received if "table" in m and m["table"]["seats"][1]["away"]]


def test_a_socket_that_goes_silent_is_replaced(night, wifi):
    night.resume(anas_bid())
    ben = night.phone_of("Ben", via=wifi, before=lambda page: page.clock.install())
    wifi.go_silent()
    with night.unseen_player("Ana"):  # She passes.
        ben.clock.run_for(14_000)
        make_move(ben, "pass")


def test_a_tap_whose_answer_was_lost_is_sent_again_and_applies_once(night, wifi):
    night.resume(Evening("Ana"))
    on_phone, on_tv = Frames(), Frames()
    ana, tv = night.phone_of("Ana", via=wifi, before=on_phone.listen), night.tv(before=on_tv.listen)
    seq = on_tv.view["seq"]
    wifi.lose_replies()
    button(ana, "Shuffle").click()
    wait_until(tv, lambda: on_tv.view["seq"] > seq)
    wifi.close_silent()

    wait_until(ana, lambda: any(message["type"] == "done" for message in on_phone.received))
    first, again = on_phone.commands("shuffle")
    assert first == again
    assert on_phone.view["seq"] == seq + 1


def test_join_double_tapped_on_slow_wifi_takes_one_seat(night, wifi):
    night.resume(Evening())
    frames = Frames()
    phone = night.scan(via=wifi, before=frames.listen)
    phone.get_by_test_id("name").fill("Ana")
    with wifi.lagging():
        double_tap(phone, phone.get_by_test_id("join"))
    expect(phone.locator("[data-place]")).to_contain_text(["Ana", *["Open seat"] * 3])
    assert len(frames.commands("join")) == 1


def test_a_second_tap_does_not_press_what_replaced_its_button(night):
    night.resume(Evening("Ana", "Ben", "Cy"))
    ana = night.phone_of("Ana")
    place(ana, 3).click()
    # The sheet closes at the first tap, and Start lies under its last button.
    x, y = double_tap(ana, button(ana, "Put Cy here"))
    expect(place(ana, 3)).to_contain_text("Cy")
    expect_phase(ana, "lobby")
    under = ana.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", [x, y])
    assert under == "Start with 3 bots"  # Ben and Cy are not connected.


@pytest.mark.parametrize("move", ["pass", "discard"])
def test_a_move_double_tapped_on_slow_wifi_is_one_move(night, wifi, move):
    evening = anas_bid() if move == "pass" else moments.dealt(NAMES, 0, "order")
    night.resume(evening)
    frames = Frames()
    ana = night.phone_of("Ana", via=wifi, before=frames.listen)
    with wifi.lagging():
        ana.mouse.dblclick(*double_tap(ana, ana.locator(f'[data-action^="{move}"]').last))
    wait_until(ana, lambda: any(message["type"] == "done" for message in frames.received))
    assert len(frames.commands("act")) == 1
    assert frames.view["table"]["step"] == evening.table.step + 1


def test_the_seat_of_a_dropped_player_is_held_against_newcomers(night):
    evening = anas_bid()
    night.resume(evening)
    upcard = {evening.public["hand"]["upcard"]}
    ben, eve = night.phone_of("Ben"), night.guest("Eve")
    expect(eve.get_by_text("You are watching.")).to_be_visible()

    namesake = night.scan()
    button(namesake, "I am Ana").click()
    expect(namesake.get_by_text("Asking whether you are Ana")).to_be_visible()
    expect(ben.get_by_text("asks to be Ana. Give it Ana’s place?")).to_be_visible()
    expect(button(eve, "Yes")).to_have_count(0)
    button(ben, "No").click()
    expect(namesake.get_by_test_id("name")).to_be_visible()
    assert (cards_on(eve), cards_on(namesake)) == (upcard, set())
    make_move(night.phone_of("Ana"), "pass")


@pytest.mark.parametrize("typed", ["Ana", "Annie"])
def test_a_player_in_another_browser_gets_the_seat_back_once_approved(night, typed):
    evening = anas_bid()
    night.resume(evening)
    tv, ana = night.tv(), night.scan()
    give_name(ana, typed)
    if typed != "Ana":
        button(ana, "Seats").click()
        place(ana, 0).click()
        button(ana, "This is my seat").click()
    button(tv, "Yes").click()
    ana.wait_for_selector("[data-action]")
    assert cards_on(ana) > {held["card"] for held in evening.sees("Ana")["you"]["cards"]}
    make_move(ana, "pass")


def test_when_the_controlling_phone_dies_a_bot_stands_in_until_it_is_back(night):
    evening = moments.dealt(["Ana", "Ben"], 3)
    evening.do("tv", "configure", pace="quick")
    night.resume(evening)
    seen = Frames()
    ana, ben = night.phone_of("Ana"), night.phone_of("Ben", before=seen.listen)
    assert not seen.view["you"]["control"]
    ana.close()
    expect(ben.get_by_text("Ana is away.")).to_be_visible()
    assert seen.view["you"]["control"]
    button(ben, "Seat a bot").click()
    wait_until(ben, lambda: seen.view["table"]["step"] > evening.table.step)

    ana = night.phone_of("Ana")
    expect(ana.get_by_text("A bot is playing for you.")).to_be_visible()
    button(ana, "Take over").click()
    wait_until(ben, lambda: not seen.view["table"]["seats"][0]["stand_in"])


def test_leaving_during_a_game_gives_the_seat_to_a_bot(night):
    night.resume(anas_bid())
    seen = Frames()
    tv, ben = night.tv(before=seen.listen), night.phone_of("Ben")
    choose_from_menu(ben, "Leave the room")
    button(ben, "Leave").click()
    wait_until(tv, lambda: seen.view["table"]["seats"][1]["kind"] == "bot")
    expect(ben.get_by_role("link", name="Play solo")).to_be_visible()


@pytest.mark.uncached
def test_browsers_carry_on_through_a_killed_server_and_no_bot_takes_a_seat(night, server):
    evening = anas_bid()
    night.resume(evening)
    seen = Frames()
    tv, ana, ben = night.tv(before=seen.listen), night.phone_of("Ana"), night.phone_of("Ben")
    for page in (tv, ana, ben):
        page.evaluate("window.neverReloaded = true")
    make_move(ana, "pass")
    ben.wait_for_selector("[data-action]")

    server.kill()
    try:
        make_move(ben, "pass")
        for page in (tv, ana, ben):
            expect(page.get_by_text("Reconnecting")).to_be_visible()
    finally:
        server.start()

    wait_until(tv, lambda: seen.view["table"]["hand"]["turn"] == 2)
    for page in (tv, ana, ben):
        expect(page.get_by_text("Reconnecting")).to_have_count(0)
        assert page.evaluate("window.neverReloaded")
    table = seen.view["table"]
    assert table["step"] == evening.table.step + 2
    assert [(p["kind"], p["stand_in"]) for p in table["seats"]] == [("person", False)] * 4
