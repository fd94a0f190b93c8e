"""The day's challenge, a friend's link, the puzzles and the progress that they add up to."""

from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    insecure,
    make_move,
    play_until,
    recklessly,
)
from tests.support.device import (
    button,
    choose_file,
    export,
    server_only,
    shown_cards,
    wait_for_turn,
)
from tests.support.screens import Inspector

SMALL = (320, 568)
# The page's own calendar, which a test can turn. Its timers run as usual.
CALENDAR = """{
  const now = Date.now;
  const shift = new Date("2026-12-25T09:00").getTime() - now();
  Date.now = () => now() + shift + 864e5 * (localStorage.daysOn ?? 0);
}"""
NOTE_COPIES = "() => addEventListener('copy', ({ target }) => { window.copied = target.value })"


def on_christmas_day(page):
    server_only(page)
    page.context.add_init_script(CALENDAR)


def finish(page, choose=None):
    play_until([page], choose=choose)
    page.get_by_test_id("continue").click()
    return page.locator("[data-result=you] b").inner_text()


def test_a_day_is_played_once_reviewed_sent_on_and_practised(devices, server):
    page = devices.phone(insecure(server, "/"), SMALL, before=on_christmas_day)
    page.get_by_role("link", name="Today’s challenge").click()
    page.get_by_test_id("start").dblclick()
    wait_for_turn(page)
    cards = sorted(shown_cards(page))
    expect(page.get_by_test_id("hint")).to_have_count(0)
    page.go_back()
    button(page, "Carry on").click()
    wait_for_turn(page)
    page.evaluate("() => { localStorage.daysOn = 1 }")  # Midnight passes at the table.
    points = finish(page, recklessly)
    page.reload()
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    expect(page.get_by_test_id("start")).to_have_count(0)
    assert_accessible(page)
    inspector = Inspector(page)
    inspector.scrolling_page("a result")
    page.evaluate(NOTE_COPIES)
    button(page, "Share your result").click()
    assert page.evaluate("() => copied").startswith(f"Euchre, 2026-12-25: I scored {points}, and")

    button(page, "Review").click()
    expect(page.locator("[data-grading=done]")).to_be_visible(timeout=120_000)
    button(page, "Send hand 1 to a friend").click()
    link = page.get_by_label("The link").input_value()
    friend = devices.phone(link[:-9], before=server_only)
    expect(friend.get_by_role("alert")).to_contain_text("cut short or garbled")
    friend.goto(f"{link}.")
    friend.get_by_test_id("start").click()
    wait_for_turn(friend)
    assert sorted(shown_cards(friend)) == cards
    finish(friend)
    expect(friend.locator("[data-result=friend]")).to_be_visible()

    page.goto(insecure(server, "/stats"))
    expect(page.locator("[data-skill=bidding]")).to_be_visible()
    expect(page.get_by_text("What costs you most")).to_be_visible()
    inspector.scrolling_page("progress")
    inspector.assert_sound()
    saved = export(page).path().read_bytes()

    other = devices.phone(insecure(server, "/stats"), before=on_christmas_day)
    choose_file(other, saved)
    button(other.get_by_role("dialog"), "Import").click()
    expect(other.locator("[data-skill=bidding]")).to_be_visible()
    other.goto(insecure(server, "/puzzles"))
    expect(other.get_by_text("will come back tomorrow")).to_be_visible()
    other.evaluate("() => { localStorage.daysOn = 2 }")
    other.goto(insecure(server))
    other.get_by_role("link", name="to try again").click()
    other.wait_for_selector("[data-action]")
    other.goto(insecure(server, "/daily"))
    expect(other.get_by_test_id("start")).to_be_visible()
    expect(other.get_by_role("link", name="25")).to_contain_text(points)
    other.get_by_role("link", name="of your own to try again").click()
    other.get_by_role("link", name="again").click()
    make_move(other, "order alone")
    expect(other.get_by_role("dialog")).to_contain_text("There is something better")
