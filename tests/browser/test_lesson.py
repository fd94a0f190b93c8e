from playwright.sync_api import expect

from euchre.solo.lesson.script import PARTS
from tests.support.browser import assert_accessible, insecure, make_move
from tests.support.device import button, server_only, stored_game, stored_history

WHAT_IS_ASKED = """() => {
  if (document.querySelector("footer a[href$='/solo']")) return "nothing";
  if (document.querySelector("[data-testid=continue]")) return "reading";
  const control =
    document.querySelector("[data-action]:has([data-part=hint-mark])") ??
    document.querySelector("[data-action]");
  return control?.dataset.action;
}"""


def start_lesson(devices, server):
    page = devices.phone(insecure(server, "/learn"), (360, 640), before=server_only)
    expect(page.get_by_role("listitem")).to_have_count(len(PARTS))
    page.get_by_test_id("start").click()
    return page


def reach_the_first_card(page):
    """Of the second hand."""
    button(page, "Menu").click()
    button(page, "Following suit").click()
    for words in ("Pebble deals", "made spades trump"):
        expect(page.get_by_test_id("teacher")).to_contain_text(words)
        page.get_by_test_id("continue").click()
    expect(page.get_by_test_id("teacher")).to_contain_text("you must follow with a heart")


def test_the_lesson_runs_to_its_end_and_offers_a_real_game(devices, server):
    page = start_lesson(devices, server)
    titles, progress = {}, []
    while (asked := page.wait_for_function(WHAT_IS_ASKED).json_value()) != "nothing":
        titles[page.get_by_role("heading", level=2).inner_text()] = True
        progress.append(int(page.get_by_role("progressbar").get_attribute("aria-valuenow")))
        if asked == "reading":
            page.get_by_test_id("continue").click()
        else:
            make_move(page, asked)
    assert list(titles) == [part.title for part in PARTS]
    assert progress == sorted(progress)
    assert progress[-1] == 100
    expect(page.get_by_role("link", name="Play a real game")).to_have_attribute("href", "/solo")
    assert_accessible(page)

    page.goto(insecure(server, "/stats"))
    expect(page.get_by_role("button", name="Export")).to_be_visible()
    assert (stored_game(page), stored_history(page)) == (None, [])


def test_a_wrong_tap_is_explained_and_changes_nothing(devices, server):
    page = start_lesson(devices, server)
    reach_the_first_card(page)
    held = page.get_by_label("Your cards")
    held.locator("[data-card=TS]").click(force=True, position={"x": 12, "y": 30})
    expect(page.locator("[data-part=question]")).to_contain_text("hearts", ignore_case=True)
    make_move(page, "KH")
    expect(page.get_by_test_id("teacher")).to_contain_text("would lose to the ace")
    expect(held.locator("[data-card]")).to_have_count(5)
    assert_accessible(page)
    make_move(page, "9H")
    expect(page.get_by_test_id("teacher")).to_contain_text("You have no clubs")


def test_neither_a_lost_connection_nor_a_reload_loses_the_learners_place(devices, server):
    page = devices.phone(insecure(server, "/learn"), before=server_only)
    expect(page.get_by_role("listitem")).to_have_count(len(PARTS))
    assert_accessible(page)
    page.get_by_test_id("start").click()
    reach_the_first_card(page)
    page.route("**/api/solo", lambda route: route.abort())
    make_move(page, "9H")
    expect(page.get_by_test_id("teacher")).to_contain_text("cannot be reached")
    page.unroute("**/api/solo")
    make_move(page, "9H")
    expect(page.get_by_test_id("teacher")).to_contain_text("You have no clubs")
    page.reload()
    expect(page.get_by_test_id("teacher")).to_contain_text("You have no clubs")


def test_any_part_can_be_picked_and_the_lesson_carries_on_from_home(devices, server):
    page = devices.phone(insecure(server), (360, 640), before=server_only)
    teacher = page.get_by_test_id("teacher")
    page.get_by_role("link", name="Learn").click()
    button(page, "Ordering up").click()
    make_move(page, "order")
    expect(teacher).to_contain_text("Clubs are trump")
    page.go_back()
    page.get_by_role("link", name="Learn").click()
    expect(teacher).to_contain_text("Clubs are trump")
    button(page, "Menu").click()
    assert_accessible(page)
    button(page, "The bowers").click()
    expect(teacher).to_contain_text("is the right bower")
