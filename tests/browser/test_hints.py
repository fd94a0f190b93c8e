import pytest
from playwright.sync_api import expect

from euchre.coach import answer
from tests.support.browser import SIZES, assert_accessible, insecure, make_move
from tests.support.device import open_solo, stored_save
from tests.support.screens import Inspector, essentials_of
from tests.support.solo import choosing_a_card, solo_where


def naming_a_suit(solo):
    return len(solo.offered) == 7 and solo.table["phase"] == "bidding"


def following_a_lead(solo):
    return choosing_a_card(solo) and solo.table["hand"]["trick"] is not None


def think_longer_and_stop(page):
    """Lets two steps through, towards a width that they cannot reach, and stops in the third."""
    steps = []

    def hold_the_third(route):
        steps.append(route.request.post_data_json | {"within": 0.001})
        if len(steps) < 3:
            route.continue_(post_data=steps[-1])

    page.route("**/api/coach", hold_the_third)
    with page.expect_request(lambda request: "/api/coach" in request.url and len(steps) >= 2):
        page.get_by_test_id("think").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert "so_far" in steps[1]
    second = answer(steps[1])
    figures = ["Best", *(row["figure"] for row in second["ranking"][1:])]
    expect(page.locator("[data-part=cost]")).to_contain_text(figures)


@pytest.mark.parametrize("moment", [naming_a_suit, following_a_lead])
def test_a_hint_marks_the_best_action_ranks_them_all_and_covers_nothing(devices, server, moment):
    solo = solo_where(moment)
    position = solo.state["view"]["you"]["position"]
    expected = answer({"type": "hint", "position": position, "full": True})
    page = open_solo(devices, insecure(server), save=solo.save)
    page.get_by_test_id("hint").click()

    advice = page.get_by_test_id("advice")
    expect(advice).to_have_attribute("data-weighed", "true")
    expect(advice).to_contain_text(expected["sentence"])
    expect(advice).not_to_contain_text("±")
    marked = page.locator("[data-action]:has([data-part=hint-mark])")
    expect(marked).to_have_attribute("data-action", expected["action"])
    assert_accessible(page)
    inspector = Inspector(page)
    for size in SIZES[:4]:
        inspector.use(size)
        assert inspector.find("table", essentials_of(solo.state["view"])) == [], size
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
