import pytest
from playwright.sync_api import expect

from tests.support.browser import SIZES, assert_accessible, insecure, make_move
from tests.support.device import open_solo, stored_save
from tests.support.screens import Inspector, essentials_of
from tests.support.solo import choosing_a_card, solo_where

# The first hint brings a toast, which then stays for as long as the test looks.
KEEP_TOASTS = """() => {
  const wait = setTimeout;
  window.setTimeout = (task, ms) => (ms === 4500 ? 0 : wait(task, ms));
}"""


def naming_a_suit(solo):
    return len(solo.offered) == 7 and solo.table["phase"] == "bidding"


def following_a_lead(solo):
    return choosing_a_card(solo) and solo.table["hand"]["trick"] is not None


def is_a_full_hint(response):
    return "/api/coach" in response.url and response.request.post_data_json.get("full")


def think_longer_and_stop(page):
    """Lets two steps through, towards a width that they cannot reach, and stops in the third."""
    steps, requests = [], []

    def hold_the_third(route):
        steps.append(route.request.post_data_json | {"within": 0.001})
        requests.append(route.request)
        if len(steps) < 3:
            route.continue_(post_data=steps[-1])

    page.route("**/api/coach", hold_the_third)
    with page.expect_request(lambda request: "/api/coach" in request.url and len(steps) >= 2):
        page.get_by_test_id("think").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert "so_far" in steps[1]
    second = requests[1].response().json()
    figures = ["Best", *(row["figure"] for row in second["ranking"][1:])]
    expect(page.locator("[data-part=cost]")).to_contain_text(figures)


@pytest.mark.parametrize("moment", [naming_a_suit, following_a_lead])
def test_a_hint_marks_the_best_action_ranks_them_all_and_covers_nothing(devices, server, moment):
    solo = solo_where(moment)
    view = solo.state["view"]
    page = open_solo(devices, insecure(server), save=solo.save)
    page.evaluate(KEEP_TOASTS)
    with page.expect_response(is_a_full_hint) as heard:
        page.get_by_test_id("hint").click()
    assert heard.value.request.post_data_json["position"] == view["you"]["position"]
    expected = heard.value.json()

    advice = page.get_by_test_id("advice")
    expect(advice).to_have_attribute("data-weighed", "true")
    expect(advice).to_contain_text(expected["sentence"])
    expect(advice).not_to_contain_text("±")
    marked = page.locator("[data-action]:has([data-part=hint-mark])")
    expect(marked).to_have_attribute("data-action", expected["action"])
    assert_accessible(page)
    expect(page.locator("[data-part=toast]")).to_be_visible()
    inspector = Inspector(page)
    inspector.table("with a hint and a toast", essentials_of(view), whole_banner=False)
    inspector.assert_sound()
    for size in SIZES[2:4]:  # The smaller phones have just been looked at.
        inspector.use(size)
        assert inspector.find("table", essentials_of(view)) == [], size
    assert stored_save(page)["assisted"]

    advice.get_by_role("button").click()
    costs = page.get_by_role("dialog").locator("[data-part=cost]")
    expect(costs).to_contain_text(["Best", *(row["figure"] for row in expected["ranking"][1:])])
    assert_accessible(page)
    if moment is naming_a_suit:
        think_longer_and_stop(page)
    page.keyboard.press("Escape")
    make_move(page, expected["action"])
    expect(advice).to_have_count(0)


def test_a_hint_that_arrives_after_the_move_is_dropped(devices, server):
    page = open_solo(devices, insecure(server), save=solo_where(choosing_a_card).save)
    held = []
    page.route("**/api/coach", lambda route: held.append(route))
    with page.expect_request("**/api/coach"):
        page.get_by_test_id("hint").click()
    expect(page.get_by_text("The coach is looking")).to_be_visible()
    make_move(page)
    page.wait_for_selector("[data-action]")
    with page.expect_event("requestfinished", lambda request: request == held[0].request):
        held[0].continue_()
    make_move(page)
    page.wait_for_selector("[data-action]")
    expect(page.locator(".advice, [data-part=hint-mark]")).to_have_count(0)
    assert len(held) == 1
