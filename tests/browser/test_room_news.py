"""A room's screens say how things stand: the rules, the clock, the door, the line and the tally."""

import pytest
from playwright.sync_api import expect

from tests.support import moments
from tests.support.browser import TV, assert_accessible, settled, stop_timers, wait_for_guard
from tests.support.game_night import button, choose_from_menu, give_name
from tests.support.moments import NAMES
from tests.support.stage import Stage

SMALLEST, SIDEWAYS = (320, 568), (802, 293)
GUESTS = ("Eve", "Finn", "Gran", "Hal", "Ivy", "Jo", "Kit", "Lou")
# Those of these elements that are off the screen, or under something at any of five points.
HIDDEN = """(all) => all.filter((element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8]].some(([x, y]) =>
    !element.contains(document.elementFromPoint(left + x * width, top + y * height)));
}).map((element) => element.textContent)"""


def assert_seen(parts, count=1):
    expect(parts).to_have_count(count)
    settled(parts.page)
    assert parts.evaluate_all(HIDDEN) == []


def timed(evening):
    evening.do("tv", "configure", clock=60)
    return evening


@pytest.mark.parametrize(("viewer", "size"), [("Ana", SMALLEST), ("Ana", SIDEWAYS), ("tv", TV)])
def test_a_remark_and_the_clock_are_both_seen_at_every_seat(devices, server, viewer, size):
    stage = Stage(devices, server, moments.dealt(NAMES, 0), viewer, size)
    for dealer in range(4):
        evening = timed(moments.dealt(NAMES, dealer, *["pass"] * 4))
        evening.say(evening.on_turn, "well_played")
        stage.show(evening, ms_left=60_000)
        assert_seen(stage.page.get_by_role("timer"))
        assert_seen(stage.page.locator("[data-part=remark]"))


def test_the_clock_is_seen_over_every_sheet(devices, server):
    evening = timed(moments.dealt(NAMES, 3))
    stage = Stage(devices, server, evening, "Ana", SMALLEST)
    stage.show(ms_left=60_000)
    page, sheet = stage.page, stage.page.get_by_role("dialog")
    for item in ("Seats", "People", "Table talk", "Invite", "Table options", "Leave the room"):
        choose_from_menu(page, item)
        expect(sheet.get_by_role("heading", level=2)).to_contain_text(item)
        assert_seen(sheet.get_by_role("timer"))
        button(sheet, "Close").click()
    button(page, "Menu").click()
    assert_seen(sheet.get_by_role("timer"))
    assert_accessible(page)


def test_a_lifted_card_is_played_when_time_runs_out_but_no_unconfirmed_loner(devices, server):
    stage = Stage(devices, server, timed(moments.dealt(NAMES, 3)), "Ana")
    page = stage.page

    def lift_then_run_out(action):
        control = page.locator(f'[data-action="{action}"]')
        wait_for_guard(page)
        control.click()
        expect(control).to_have_attribute("aria-pressed", "true")
        stage.update(ms_left=1)
        expect(page.get_by_role("timer")).to_have_text("0")

    stage.show(ms_left=600_000)
    lift_then_run_out(stage.evening.offered("Ana")[-1])
    stage.show(timed(moments.must_follow(NAMES)), ms_left=600_000)
    card = stage.evening.offered("Ana")[-1]
    lift_then_run_out(card)
    assert (stage.next_move(), stage.moves) == (card, [card])


def test_twelve_people_are_in_the_tally_and_a_sleeper_is_in_line(devices, server):
    evening = moments.game_over(NAMES, 1, hands=1)
    for name in GUESTS:
        evening.arrive(name)
    for _ in range(2):
        evening.do("tv", "rematch", next_up="longest_waiting")
        evening.finish_game()
    for name in ("Ana", "Cy", "Dee", "Eve", "Finn", "Gran", "Hal"):
        evening.drop(name)
    stage = Stage(devices, server, evening, "tv")
    tv = stage.page
    assert_seen(tv.get_by_role("listitem"), 12)
    expect(button(tv, "Bring in Ben")).to_have_accessible_description("Ivy sits out")
    assert_seen(tv.get_by_text("In line, but away: Ana, Cy and 5 more"))
    evening.do("tv", "rematch")
    stage.show(evening)
    assert_seen(tv.get_by_text("Next up: Ben · In line, but away: Ana, Cy and 5 more"))


def test_on_the_big_screen_no_news_hides_the_way_on(devices, server):
    evening = moments.game_over(NAMES, 1, hands=1)
    evening.do("tv", "configure", options={"joker": True})
    evening.do("tv", "rematch")
    evening.drop("Ben")
    stage = Stage(devices, server, evening, "tv")
    tv = stage.page
    assert_seen(tv.get_by_text("The rules have changed."))
    assert_seen(button(tv, "Seat a bot"))

    stop_timers(tv, 4000)
    evening.do("tv", "end_game")
    stage.update()
    expect(tv.get_by_text("The host ended the game.")).to_be_visible()
    settled(tv)
    start = tv.get_by_test_id("start").bounding_box()
    assert start["y"] + start["height"] <= 0.95 * TV[1] + 1, "a television may crop it"


def test_new_rules_a_removal_a_moved_seat_and_a_lock_are_each_told(night):
    evening = moments.game_over(NAMES, 1, hands=1)
    evening.do("tv", "configure", options={"joker": True})
    night.resume(evening)
    tv, ana, ben = night.tv(), night.phone_of("Ana"), night.phone_of("Ben")
    button(ana, "Rematch").click()
    for page in (tv, ben):
        expect(page.get_by_text("The rules have changed. Joker: on")).to_be_visible()

    spare = night.scan()
    give_name(spare, "Ben")
    button(spare, "I am Ben").click()
    button(ben, "Yes").click()
    for _ in range(2):
        expect(ben.get_by_text("Your place has moved to another phone")).to_be_visible()
        ben.reload()

    stop_timers(ana, 4000)
    choose_from_menu(tv, "People")
    button(tv, "Remove Ben").click()
    button(tv, "Remove and lock").click()
    expect(ana.get_by_text("The host has removed Ben.")).to_be_visible()
    button(tv, "Close").click()
    expect(tv.locator("[data-part=code]")).to_contain_text("Room locked")
    choose_from_menu(tv, "End this game")
    button(tv, "End it").click()
    expect(tv.get_by_text("Players can come back at")).to_be_visible()
    expect(tv.get_by_text("Scan to join")).to_have_count(0)
