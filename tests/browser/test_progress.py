"""Grading a player's own games, and the trend that Statistics draws from the grades."""

import pytest
from playwright.sync_api import expect

from euchre.coach import review
from tests.support.browser import PATIENCE_MS, assert_accessible, insecure, secure
from tests.support.device import button, eventually, server_only, stored_grades, stored_history
from tests.support.game_night import give_name, place
from tests.support.long_history import fill_history
from tests.support.reviews import finish_grading
from tests.support.screens import Inspector
from tests.support.tables import Evening


def with_history(page, count, **options):
    fill_history(page, count, target=3, samples=2, **options)
    page.reload()
    return page


def test_games_are_graded_on_the_device_with_no_button(devices, server):
    page = with_history(devices.phone(secure(server, "/stats")), 2, graded=False)
    graded = page.locator("[data-game]", has_text="points lost")
    expect(graded).to_have_count(2, timeout=4 * PATIENCE_MS)
    expect(page.get_by_text("Too few games to tell")).to_be_visible()
    assert not [address for address in devices.requests(page) if "/api/coach" in address]
    lost = [sum(one["lost"] for one in grade["skills"].values()) for grade in stored_grades(page)]
    reviewed = [review(game["egn"], [0])["seats"][0] for game in stored_history(page)]
    assert lost == pytest.approx([seat["points_lost"] for seat in reviewed], abs=0.01)
    assert max(lost) > 0.05, "these games have no mistake to find"


def test_a_game_is_graded_once_when_it_is_opened(devices, server):
    page = devices.phone(insecure(server, "/stats"), before=server_only)
    with_history(page, 3, graded=False)
    expect(page.get_by_text("too old to grade games by itself, with 3 games")).to_be_visible()
    for _ in range(2):
        page.locator("[data-game]").first.click()
        finish_grading(page)
        page.go_back()
        expect(page.get_by_text("with 2 games to go")).to_be_visible()
    assert [grade["part"] for grade in stored_grades(page)] == ["game-2~seat0"]


def test_a_rooms_game_is_graded_once_and_only_for_who_played_it(night):
    evening = Evening("Ana")
    evening.do("tv", "configure", options={"target": 1})
    evening.do("tv", "start")
    evening.play_until(lambda table: table["hand"]["result"])
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=1)
    evening.finish_game()
    night.resume(evening)

    def review_the_game(phone):
        phone.get_by_role("button", name="Review").tap()
        finish_grading(phone)

    def grades_after_a_review(phone):
        review_the_game(phone)
        phone.go_back()
        eventually(phone, lambda: stored_grades(phone))
        return stored_grades(phone)

    ana = night.phone_of("Ana")
    (grade,) = grades_after_a_review(ana)
    button(night.tv(), "Lobby").click()
    place(ana, 0).click()
    button(ana, "Change my name").click()
    give_name(ana, "Anastasia")
    expect(place(ana, 0)).to_contain_text("Anastasia")
    assert grades_after_a_review(ana) == [grade]

    eve = night.phone_of("Eve")
    review_the_game(eve)
    eve.goto(insecure(night.server, "/stats"))
    expect(eve.get_by_text("No finished games yet")).to_be_visible()
    assert stored_grades(eve) == []


def test_the_trend_is_drawn_narrowed_and_read_by_keyboard(devices, server):
    page = with_history(devices.phone(insecure(server, "/stats"), before=server_only), 60)
    expect(page.locator("[data-part=rate]")).to_contain_text("in your latest 30 games")
    expect(page.locator("[data-mark]")).to_have_count(3)
    chart = page.get_by_role("slider", name="over time")
    latest = chart.get_attribute("aria-valuetext")
    chart.press("Home")
    expect(chart).to_have_attribute("aria-valuenow", "1")
    assert chart.get_attribute("aria-valuetext") != latest
    assert_accessible(page)
    inspector = Inspector(page)
    inspector.scrolling_page("a trend")
    inspector.assert_sound()

    button(page, "Rooms").click()
    expect(page.locator("[data-part=totals] dd").first).to_have_text("12")
    expect(page.get_by_text("Too few games to tell")).to_be_visible()
    expect(page.locator("[data-game]").first).to_contain_text("Room · Ben, Cy, Dee")
