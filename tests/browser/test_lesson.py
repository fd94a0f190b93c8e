from playwright.sync_api import expect

from euchre.solo.lesson.script import PARTS
from euchre.solo.lesson.teacher import teach
from tests.support.browser import assert_accessible, insecure, make_move
from tests.support.device import button, eventually, server_only, stored_game, stored_history
from tests.support.screens import Inspector, essentials_of

BOOKMARK = "() => JSON.parse(localStorage['euchre.lesson']).value"
SET_BOOKMARK = """(value) => {
  localStorage["euchre.lesson"] = JSON.stringify({ version: 2, value });
}"""


def stops_of_the_lesson():
    """Each beat that waits for the learner: its bookmark, the beat, and any move to make."""
    moves = []
    while True:
        for index, beat in enumerate(teach({"type": "lesson", "moves": moves})["beats"]):
            place = {"firstPart": 0, "moves": moves, "beat": index}
            if beat["waits_for"] == "reader":
                yield place, beat, None
        if beat["waits_for"] != "move":
            return
        you = beat["view"]["you"]
        offered = [one["action"] for one in you["bids"] + you["cards"] if one["action"]]
        move = beat["suggestion"] or offered[0]
        yield place, beat, move
        moves = [*moves, move]


def wordiest_of_each_kind(stops):
    """Of the stops that ask the same of the screen, only the wordiest can break it."""
    wordiest = {}
    for number, (_, beat, move) in sorted(enumerate(stops), key=lambda it: len(it[1][1]["words"])):
        view = beat["view"]
        wordiest[view["table"]["phase"], essentials_of(view)["button"], bool(move)] = number
    assert {phase for phase, *_ in wordiest} >= {"bidding", "discard", "play", "hand-over"}
    return set(wordiest.values())


def wait_for_bookmark(page, place):
    eventually(page, lambda: page.evaluate(BOOKMARK) == place)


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

    stops, progress = list(stops_of_the_lesson()), []
    inspected = wordiest_of_each_kind(stops)
    last_move = max(number for number, (*_, move) in enumerate(stops) if move)
    reached = 0
    for number in sorted({0, *inspected, *range(last_move, len(stops))}):
        place, beat, move = stops[number]
        if number != reached:
            page.evaluate(SET_BOOKMARK, place)
            page.reload()
        expect(page.get_by_role("heading", level=2)).to_have_text(PARTS[beat["part"]].title)
        progress.append(int(page.get_by_role("progressbar").get_attribute("aria-valuenow")))
        if number in inspected:
            expected = {"question": 1, "seat": 4, "button": 0 if move else 1}
            inspector.table(f"the lesson at {beat['words']!r}", expected)
        if move:
            marked = page.locator("[data-action]:has([data-part=hint-mark])")
            if beat["suggestion"]:
                expect(marked).to_have_attribute("data-action", move)
            make_move(page, move)
        else:
            page.get_by_test_id("continue").click()
        if (reached := number + 1) < len(stops):
            wait_for_bookmark(page, stops[reached][0])
    inspector.assert_sound()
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


def test_a_wrong_tap_a_lost_connection_and_a_reload_all_keep_the_learners_place(devices, server):
    page = devices.phone(insecure(server, "/learn"), (360, 640), before=server_only)
    teacher, held = page.get_by_test_id("teacher"), page.get_by_label("Your cards")
    expect(page.get_by_role("listitem")).to_have_count(len(PARTS))
    assert_accessible(page)
    page.get_by_test_id("start").click()
    reach_the_first_card(page)
    held.locator("[data-card=TS]").click(force=True, position={"x": 12, "y": 30})
    expect(page.locator("[data-part=question]")).to_contain_text("hearts", ignore_case=True)
    make_move(page, "KH")
    expect(teacher).to_contain_text("would lose to the ace")
    expect(held.locator("[data-card]")).to_have_count(5)
    assert_accessible(page)

    page.route("**/api/solo", lambda route: route.abort())
    make_move(page, "9H")
    expect(teacher).to_contain_text("cannot be reached")
    page.unroute("**/api/solo")
    make_move(page, "9H")
    expect(teacher).to_contain_text("You have no clubs")
    page.reload()
    expect(teacher).to_contain_text("You have no clubs")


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
