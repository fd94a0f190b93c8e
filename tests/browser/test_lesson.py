from playwright.sync_api import expect

from euchre.solo.lesson.script import PARTS
from tests.support.browser import assert_accessible, insecure, make_move
from tests.support.device import button, server_only, stored_game, stored_history
from tests.support.screens import Inspector

THE_TEACHER_WAITS = """() => {
  if (document.querySelector("footer a[href$='/solo']")) return { over: true };
  const hinted = document.querySelector("[data-action]:has([data-part=hint-mark])");
  const control = hinted ?? document.querySelector("[data-action], [data-testid=continue]");
  return control && {
    action: control.dataset.action,
    phase: document.querySelector("[data-phase]").dataset.phase,
    buttons: document.querySelectorAll("[data-action]:not([data-part=hand] *)").length,
    words: document.querySelector("[data-testid=teacher]").textContent.length,
  };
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


def test_the_lesson_fits_every_screen_to_its_end_and_offers_a_real_game(devices, server):
    page = devices.phone(insecure(server, "/learn"), (360, 640), before=server_only)
    expect(page.get_by_role("listitem")).to_have_count(len(PARTS))
    inspector = Inspector(page)
    inspector.scrolling_page("the lesson's cover", start=1)
    page.get_by_test_id("start").click()

    titles, progress, wordiest = {}, [], {}
    while not (step := page.wait_for_function(THE_TEACHER_WAITS).json_value()).get("over"):
        titles[page.get_by_role("heading", level=2).inner_text()] = True
        progress.append(int(page.get_by_role("progressbar").get_attribute("aria-valuenow")))
        # Of the steps that ask the same of the screen, only a wordier one can break it.
        kind = (step["phase"], step["buttons"])
        if step["words"] > wordiest.get(kind, 0):
            wordiest[kind] = step["words"]
            expected = {"question": 1, "seat": 4, "button": 0 if step["action"] else 1}
            inspector.table(f"the lesson at {step}", expected)
        if step["action"]:
            make_move(page, step["action"])
        else:
            page.get_by_test_id("continue").click()
    inspector.assert_sound()
    assert {phase for phase, _ in wordiest} >= {"bidding", "play", "hand-over"}
    assert list(titles) == [part.title for part in PARTS]
    assert progress == sorted(progress)
    assert progress[-1] == 100
    expect(page.get_by_role("link", name="Play a real game")).to_have_attribute("href", "/solo")
    assert_accessible(page)

    statistics = page.context.new_page()
    statistics.goto(insecure(server, "/stats"))
    expect(button(statistics, "Export")).to_be_visible()
    assert (stored_game(statistics), stored_history(statistics)) == (None, [])
    statistics.close()
    page.get_by_role("link", name="Play a real game").click()
    make_move(page)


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
