"""A second press never answers what the first one brought up, unless it is meant."""

from playwright.sync_api import expect

from euchre.solo.lesson.script import THE_BOWERS
from tests.support.browser import insecure, loaded, stop_timers, wait_for_guard
from tests.support.device import store
from tests.support.game_night import Frames, button, choose_from_menu, expect_phase, wait_until
from tests.support.moments import NAMES, dealt
from tests.support.reviews import choose_file, leave_ungraded, open_library
from tests.support.short_game import short_game
from tests.support.solo import solo_where

NEXT_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"
WORDS_AT = "([x, y]) => document.elementFromPoint(x, y).closest('button').innerText"


def without_python(page):
    page.add_init_script("delete WebAssembly.Tag")


def stop_time(page):
    """However slow this machine is, what follows then happens within a double tap."""
    wait_for_guard(page)
    stop_timers(page)


def first_tap(page, control):
    """Gives the place for the second."""
    control.click(trial=True)
    loaded(page)
    stop_time(page)
    box = control.bounding_box()
    finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*finger)
    return finger


def second_tap(page, finger):
    """Gives the words of the button that it landed on."""
    words = page.evaluate(WORDS_AT, finger)
    page.touchscreen.tap(*finger)
    page.evaluate(NEXT_FRAMES)
    return words


def test_yes_answers_one_of_two_requests(night):
    night.resume(dealt(NAMES, 3))
    frames = Frames()
    ana = night.phone_of("Ana", before=frames.listen)
    for _ in range(2):
        screen = night.devices.tv(insecure(night.server, f"/tv/{night.code}"))
        choose_from_menu(screen, "Run the room from here")
    wait_until(ana, lambda: len(frames.view["table"]["requests"]) == 2)
    finger = first_tap(ana, button(ana, "Yes"))
    wait_until(ana, lambda: len(frames.view["table"]["requests"]) == 1)
    assert second_tap(ana, finger) == "Yes"
    assert len(frames.commands("answer")) == 1
    expect(button(ana, "Yes")).to_be_disabled()


def test_take_over_does_not_also_give_a_bot_the_next_seat(night):
    evening = dealt(NAMES, 0)
    evening.drop("Ana")
    evening.do("tv", "stand_in", seat=0)
    night.resume(evening)
    frames = Frames()
    ana = night.phone_of("Ana", before=frames.listen)
    finger = first_tap(ana, button(ana, "Take over"))
    expect(button(ana, "Seat a bot")).to_be_visible()
    assert second_tap(ana, finger) == "Seat a bot"
    assert frames.commands("stand_in") == []


def at_two_pages_of_reading(devices, server):
    page = devices.phone(insecure(server), before=without_python)
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("button", name=THE_BOWERS.title).click()
    return page, page.get_by_test_id("teacher")


def test_the_lessons_next_turns_one_page(devices, server):
    page, teacher = at_two_pages_of_reading(devices, server)
    finger = first_tap(page, page.get_by_test_id("continue"))
    expect(teacher).to_contain_text("The other red jack")
    assert second_tap(page, finger) == "Next"
    expect(page.get_by_test_id("continue")).to_be_disabled()


def test_automation_that_clicks_without_a_pause_loses_no_click(devices, server):
    page, teacher = at_two_pages_of_reading(devices, server)
    for _ in range(2):
        page.get_by_test_id("continue").click()
    expect(teacher).to_contain_text("Diamonds were led")


def test_enter_twice_on_finish_does_not_start_the_rematch(devices, server):
    solo = solo_where(lambda solo: solo.state["is_last_hand"] and solo.table["hand"]["result"])
    page = devices.phone(insecure(server, "/stats"), before=without_python)
    store(page, save=solo.save)
    stop_timers(page, 1000)  # Or the game would finish by itself.
    page.get_by_role("link", name="Back").click()
    page.get_by_role("link", name="Play solo").click()
    expect(button(page, "Finish")).to_be_enabled()
    stop_time(page)
    button(page, "Finish").press("Enter")
    rematch = page.get_by_test_id("rematch")
    expect(rematch).to_be_focused()
    rematch.evaluate("(button) => button.addEventListener('click', () => (window.pressed = true))")
    page.keyboard.press("Enter")
    assert page.evaluate("() => window.pressed") is None
    expect_phase(page, "game-over")


def test_quick_presses_that_are_meant_all_count(devices, server):
    page = open_library(devices, server, before=leave_ungraded)
    choose_file(page, short_game())
    finger = first_tap(page, button(page, "Step forward"))
    for _ in range(3):
        second_tap(page, finger)
    expect(page.get_by_role("slider", name="Position in this hand")).to_have_value("4")

    page = devices.phone(insecure(server), before=without_python)
    button(page, "Settings").click()
    switch = page.get_by_role("switch", name="Four-colour deck")
    finger = first_tap(page, switch)
    expect(switch).to_be_checked()
    second_tap(page, finger)
    expect(switch).not_to_be_checked()
