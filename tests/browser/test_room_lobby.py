"""From pressing Host to the first deal."""

import re

import segno
from playwright.sync_api import expect

from tests.support.browser import PHONE, insecure, secure, settled, unfold
from tests.support.game_night import (
    Frames,
    GameNight,
    button,
    give_name,
    place,
    wait_until,
)
from tests.support.moments import NAMES
from tests.support.server import Server
from tests.support.tables import Evening

ARROW_TOWARDS = """(target) => {
  if (target === document.activeElement) return "Enter";
  const [from, to] = [document.activeElement, target].map((one) => one.getBoundingClientRect());
  if (to.top >= from.bottom) return "ArrowDown";
  if (to.bottom <= from.top) return "ArrowUp";
  return to.left < from.left ? "ArrowLeft" : "ArrowRight";
}"""


def press_by_remote(tv, control):
    """Steers towards the control as a person would, and presses Enter on it."""
    settled(tv)
    keys = []
    while "Enter" not in keys:
        assert len(keys) < 12, f"the arrows never reach {control}: {keys}"
        keys.append(control.evaluate(ARROW_TOWARDS))
        tv.keyboard.press(keys[-1])


def test_on_localhost_the_qr_code_holds_an_address_for_phones(devices, tmp_path):
    # An address set aside for examples. It is only drawn, never visited.
    with Server(tmp_path, public_url="http://192.0.2.7:8000") as server:
        tv = devices.tv(secure(server, "/host"))
        code = tv.locator("[data-room-code]").get_attribute("data-room-code")
        path = tv.get_by_role("img", name="QR code").locator("path").get_attribute("d")
        expect(tv.get_by_text("192.0.2.7:8000/join")).to_be_visible()
        expect(tv.get_by_text("same Wi-Fi")).to_be_in_viewport(ratio=1)
        tv.wait_for_url(re.compile("room="))
    url = f"http://192.0.2.7:8000/j/{code}?{tv.url.partition('?')[2]}"
    drawn = {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", path)}
    assert drawn in [
        {(x, y) for y, row in enumerate(matrix) for x, module in enumerate(row) if module}
        for matrix in (segno.make_qr(url, error="m", mask=mask).matrix for mask in range(8))
    ]


def test_with_no_address_for_phones_the_screen_says_why(devices, server):
    tv = devices.tv(secure(server, "/host"))
    expect(tv.get_by_role("alert")).to_contain_text("no address on a network")
    expect(tv.get_by_role("img", name="QR code")).to_have_count(0)
    expect(tv.locator("[data-room-code]")).to_be_visible()


def test_a_room_that_cannot_be_made_says_why(devices, tmp_path):
    with Server(tmp_path, rooms_per_hour=1) as server:
        GameNight(devices, server).host()
        tv = devices.tv(insecure(server, "/host"))
        expect(tv.get_by_role("alert")).to_contain_text("Too many rooms")
    button(tv, "Try again").click()
    expect(tv.get_by_role("alert")).to_contain_text("The server is not answering")


def test_the_host_screen_keeps_its_room_while_the_first_player_moves_and_starts(night):
    tv = night.host()
    ana = night.guest("Ana")
    tv.reload()
    expect(tv.locator("[data-room-code]")).to_have_text(night.code)
    expect(place(tv, 0)).to_contain_text("Ana")
    expect(tv.get_by_test_id("start")).to_be_visible()
    tv.get_by_role("link", name="Home").click()
    tv.get_by_role("link", name="Continue").click()
    expect(place(tv, 0)).to_contain_text("Ana")

    ben = night.guest("Ben")
    expect(ben.get_by_text("Waiting for Ana to start")).to_be_visible()
    place(ana, 2).click()
    button(ana, "Sit here").click()
    place(ben, 3).click()
    expect(tv.locator("[data-place]")).to_contain_text(["Open seat", "Ana", "Open seat", "Ben"])
    ana.get_by_test_id("start").click()
    for page in (tv, ana, ben):
        expect(page.locator('[data-phase]:not([data-phase="lobby"])')).to_be_visible()


def test_the_first_phone_sets_up_the_table_for_everyone(night):
    seen = Frames()
    tv = night.host(before=seen.listen)
    ana = night.guest("Ana")
    button(ana, "Options").click()
    for choice in ("15", "Quick", "60 s"):
        button(ana, choice).click()
    unfold(ana, "Change any rule")
    for switch in ("Stick the dealer", "Hints"):
        ana.get_by_role("switch", name=switch).click()
    button(ana, "Close").click()
    line = "Game to 15 · Dealer may pass · Hints · Quick pace · 60 s a move"
    expect(tv.get_by_text(line)).to_be_visible()

    for seat, level in ((1, "Easy"), (2, "Hard")):
        place(ana, seat).click()
        button(ana, level).click()
        button(ana, "Close").click()
    levels = ["Ana", "hard bot", "easy bot", "medium bot"]
    expect(tv.locator("[data-place]")).to_contain_text(levels)

    for _ in range(60):
        seq = seen.view["seq"]
        button(ana, "Shuffle").click()
        wait_until(tv, lambda seq=seq: seen.view["seq"] > seq)
        if seen.view["table"]["seats"][0]["name"] != "Ana":
            break
    expect(place(tv, 0)).to_contain_text("Open seat")


def test_the_seat_of_somebody_who_walked_away_is_cleared_for_a_watcher(night):
    night.resume(Evening(*NAMES))
    tv, eve = night.tv(), night.guest("Eve")
    expect(eve.get_by_text("You are watching.")).to_be_visible()
    expect(place(tv, 1)).to_contain_text("Away")
    place(tv, 1).click()
    button(tv, "Clear this seat").click()
    expect(place(eve, 1)).to_contain_text("Open seat")
    place(tv, 3).click()
    button(tv, "Put Eve here").click()
    expect(place(eve, 3)).to_contain_text("You")


def test_control_passes_on_when_its_holder_leaves(night):
    night.resume(Evening(screen=False))
    ana, ben = night.guest("Ana"), night.guest("Ben")
    expect(ben.get_by_test_id("start")).to_have_count(0)
    button(ana, "Leave the room").click()
    button(ana, "Leave").click()
    expect(ben.get_by_test_id("start")).to_have_text("Start with 3 bots")
    expect(ana.get_by_role("link", name="Play solo")).to_be_visible()
    expect(ana.get_by_role("link", name="Continue")).to_have_count(0)


def test_a_remote_control_runs_the_lobby(night):
    night.resume(Evening("Ana"))
    with night.unseen_player("Ana"):
        tv = night.tv()
        expect(place(tv, 0)).to_contain_text("Ana")

        for control in (button(tv, "Options"), button(tv, "5"), button(tv, "Close")):
            press_by_remote(tv, control)
        expect(tv.get_by_text("Game to 5")).to_be_visible()
        for control in (place(tv, 1), button(tv, "Hard"), button(tv, "Close")):
            press_by_remote(tv, control)
        expect(place(tv, 1)).to_contain_text("hard bot")
        press_by_remote(tv, tv.get_by_test_id("start"))
        expect(tv.locator('[data-phase]:not([data-phase="lobby"])')).to_be_visible()


def test_a_room_is_made_on_a_phone_and_shared_by_link(night):
    ana = night.host(PHONE)
    expect(ana.locator("[data-room-code]")).to_be_in_viewport()
    button(ana, "Play on this phone").click()
    give_name(ana, "Ana")
    expect(ana.get_by_role("img", name="QR code")).to_be_visible()
    button(ana, "Copy the link").click()
    expect(ana.get_by_text("Link copied")).to_be_visible()
    button(ana, "Close").click()

    other_tab = ana.context.new_page()
    other_tab.goto(insecure(night.server, "/join"))
    other_tab.get_by_test_id("name").clear()
    other_tab.get_by_test_id("name").press("ControlOrMeta+v")
    expect(other_tab.get_by_test_id("name")).to_have_value(ana.url)
    other_tab.close()

    ben = night.guest("Ben")
    ana.get_by_test_id("start").click()
    expect(ben.locator('[data-phase]:not([data-phase="lobby"])')).to_be_visible()


def test_a_big_screen_attaches_by_code_and_asks_for_control(night, devices):
    night.resume(Evening(screen=False))
    ana = night.guest("Ana")
    tv = devices.tv(insecure(night.server, "/tv"))
    tv.get_by_label("Room code").fill(night.code.lower())
    tv.keyboard.press("Enter")
    expect(place(tv, 0)).to_contain_text("Ana")
    expect(tv.get_by_test_id("start")).to_have_count(0)

    button(tv, "Run the room from here").click()
    expect(tv.get_by_text("Asking the players")).to_be_visible()
    button(ana, "No").click()
    # By key, because a second click so soon in the same place is dropped as a double tap.
    button(tv, "Run the room from here").press("Enter")
    expect(tv.get_by_text("Asking the players")).to_be_visible()
    button(ana, "Yes").click()
    expect(tv.get_by_test_id("start")).to_be_visible()


def test_screens_are_kept_awake_where_the_browser_allows_it(devices, server):
    def count_requests(page):
        page.add_init_script("""
            window.locks = [];
            WakeLock.prototype.request = async () => {
              locks.push({ released: false, release() {} });
              return locks.at(-1);
            };""")

    tv = devices.tv(secure(server, "/host"), before=count_requests)
    tv.wait_for_function("() => locks.length === 1")
    for count, event in enumerate(["visibilitychange", "click"], start=2):
        tv.evaluate("() => { locks.at(-1).released = true }")
        tv.evaluate("(event) => document.dispatchEvent(new Event(event))", event)
        tv.wait_for_function("(count) => locks.length === count", arg=count)
