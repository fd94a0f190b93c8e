"""People change their minds, their phones and their tabs, and everyone is told the truth."""

import pytest
from playwright.sync_api import expect

from tests.support import moments
from tests.support.browser import PHONE, insecure, make_move, secure
from tests.support.game_night import (
    button,
    choose_from_menu,
    expect_phase,
    give_name,
    place,
)
from tests.support.moments import NAMES
from tests.support.server import Server
from tests.support.sockets import metric
from tests.support.tables import Evening
from tests.support.wifi import Wifi

# Playwright turns off what every real browser does with a page that was left.
LAUNCH = {"ignore_default_args": ["--disable-back-forward-cache"]}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """Its silent sockets look open for good."""
    settings = {"time_scale": 1, "grace_seconds": 0.2, "heartbeat_seconds": 600}
    with Server(tmp_path_factory.mktemp("server"), **settings) as server:
        yield server


def says(page, words):
    expect(page.get_by_text(words)).to_be_visible()


def test_the_host_ends_a_game_after_a_question_and_the_tally_stays(night):
    evening = moments.game_over(NAMES, 1, hands=1)
    evening.do("tv", "rematch")
    night.resume(evening)
    ana, ben = night.phone_of("Ana"), night.phone_of("Ben")
    button(ben, "Menu").click()
    expect(button(ben, "Leave the room")).to_be_visible()
    expect(button(ben, "End this game")).to_have_count(0)

    choose_from_menu(ana, "End this game")
    button(ana, "Keep playing").click()
    expect_phase(ben, "bidding")
    choose_from_menu(ana, "End this game")
    button(ana, "End it").click()
    says(ben, "The host ended the game.")
    says(ben, "Games won:")
    expect(ana.get_by_role("dialog")).to_have_count(0)


def test_a_request_ends_when_the_owner_is_back_and_the_asker_is_told(night):
    night.resume(moments.dealt(NAMES, 3))
    ana, other = night.phone_of("Ana"), night.scan()
    give_name(other, "Ben")
    expect(button(ana, "Yes")).to_be_visible()
    with night.unseen_player("Ben"):
        expect(button(ana, "Yes")).to_have_count(0)
        says(other, "Ben is here, and keeps the place.")


def test_a_request_is_seen_by_a_player_whose_bot_is_playing_and_a_no_is_heard(night):
    evening = moments.dealt(["Ana", "Ben"], 3)
    evening.do("Ben", "stand_in", seat=1)
    night.resume(evening)
    other = night.scan()
    give_name(other, "Ana")
    says(other, "Nobody is here to approve this")
    button(night.phone_of("Ben"), "No").click()
    says(other, "Your request was not granted.")


def test_a_latecomer_plays_in_the_place_of_somebody_who_has_gone(night):
    night.resume(moments.dealt(NAMES, 3))
    ben, eve = night.phone_of("Ben"), night.guest("Eve")
    button(eve, "Seats").click()
    place(eve, 0).click()
    button(eve, "Ask to play in their place").click()
    says(ben, "Let Eve play in Ana’s place?")
    button(ben, "Yes").click()
    says(ben, "Eve takes Ana’s seat.")
    make_move(eve, "pass")
    choose_from_menu(eve, "Leave the room")
    button(eve, "Leave").click()
    says(ben, "Eve has left. Acorn, a bot, plays on.")


def test_the_owner_of_a_phone_that_died_silently_is_asked_is_this_you(night, server):
    night.resume(moments.dealt(NAMES, 3))
    with Wifi(server) as wifi:
        ben, dead = night.phone_of("Ben"), night.phone_of("Ana", via=wifi)
        wifi.go_silent()
        dead.close()
        ana = night.scan()
        give_name(ana, "Ana")
        says(ana, "Is this you?")
        button(ana, "I am Ana").click()
        says(ana, "Asking your other phone")
        wifi.close_silent()
    button(ben, "Yes").click()
    make_move(ana, "pass")


def test_next_week_starts_with_whoever_came_and_a_host_merges_two_entries(night):
    evening = moments.game_over(NAMES, 1, hands=1)
    evening.do("tv", "to_lobby")
    night.resume(evening)
    ana, deedee = night.phone_of("Ana"), night.guest("Deedee")
    button(ana, "People").click()
    button(ana, "Merge two entries").click()
    for choice in ("Dee", "Deedee", "Merge"):
        button(ana, choice).click()
    expect(place(deedee, 3)).to_contain_text("You")
    button(ana, "Close").click()

    button(ana, "Start with 2 bots").click()
    expect_phase(ana, "bidding")
    expect(ana.locator("[data-person]")).to_have_count(2)
    with night.unseen_player("Ben"):
        expect(ana.locator('[data-person="Ben"]')).to_be_visible()


def test_a_host_on_a_phone_can_still_play_once_a_friend_has_started(night, devices):
    host = devices.phone(insecure(night.server))
    host.get_by_role("link", name="Host").click()
    night.code = host.locator("[data-room-code]").get_attribute("data-room-code")
    night.guest("Ben").get_by_test_id("start").click()
    expect(host.locator('[data-phase]:not([data-phase="lobby"])')).to_be_visible()
    button(host, "Play on this phone").click()
    give_name(host, "Ana")
    button(host, "Take a seat").click()
    place(host, 1).click()
    expect(host.get_by_label("Your cards").locator("[data-card]").first).to_be_visible()


@pytest.mark.uncached
def test_leaving_with_no_connection_promises_no_bot(night, server):
    night.resume(moments.dealt(NAMES, 3))
    ana = night.phone_of("Ana")
    choose_from_menu(ana, "Leave the room")
    says(ana, "A bot takes your seat")
    server.kill()
    try:
        says(ana, "the table cannot be told")
        expect(ana.get_by_text("A bot takes your seat")).to_have_count(0)
    finally:
        server.start()


def test_a_page_kept_for_the_back_button_is_away_until_it_is_shown_again(night, server):
    night.resume(Evening("Ana", "Ben"))
    ana, ben = night.phone_of("Ana"), night.phone_of("Ben")
    ana.goto(insecure(server, "/healthz"))
    expect(place(ben, 0)).to_contain_text("Away")
    expect(ben.get_by_test_id("start")).to_be_visible()
    # After the call has returned, since leaving the page would cut it short.
    ana.evaluate("() => void setTimeout(() => history.back(), 500)")
    expect(place(ben, 0)).to_contain_text("Host")


def test_a_proxy_that_lets_no_socket_through_is_named_as_the_cause(night, server):
    night.resume(Evening())
    with Wifi(server, drops_upgrade=True) as proxy:
        says(night.scan(via=proxy), "must let WebSockets through")


def test_a_page_that_is_loaded_unseen_makes_no_room_until_it_is_shown(devices, server):
    made = metric(server, "euchre_rooms_made_total")
    unseen = "Object.defineProperty(document, 'prerendering', { value: true, writable: true })"
    tv = devices.tv(insecure(server, "/host"), before=lambda page: page.add_init_script(unseen))
    says(tv, "Setting up the table")
    tv.wait_for_load_state("networkidle")
    assert metric(server, "euchre_rooms_made_total") == made
    tv.evaluate("document.prerendering = false")
    tv.evaluate("document.dispatchEvent(new Event('prerenderingchange'))")
    expect_phase(tv, "lobby")


def test_a_wake_lock_that_was_refused_is_asked_for_again_on_a_tap(night, devices):
    only_after_a_tap = """window.locks = 0;
    addEventListener("click", () => { window.tapped = true }, true);
    navigator.wakeLock.request = async () => {
      if (!window.tapped) throw new DOMException("no", "NotAllowedError");
      window.locks++;
      return { released: false, release() {} };
    };"""
    night.resume(Evening())
    phone = devices.open(
        secure(night.server, f"/j/{night.code}"),
        PHONE,
        before=lambda page: page.add_init_script(only_after_a_tap),
    )
    give_name(phone, "Ana")
    button(phone, "Options").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    assert phone.evaluate("window.locks") == 1
