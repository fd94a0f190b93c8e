"""Screens hold together: in every phase, at every size of screen and of text."""

from copy import copy
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.support.browser import TV, insecure, make_move, settled, unfold
from tests.support.device import button, frozen, open_solo, server_only
from tests.support.moments import ALIKE_NAMES, AWKWARD_NAMES, MOMENTS, NAMES, in_the_lobby
from tests.support.screens import LARGE_PRINT, Inspector, essentials_of
from tests.support.solo import sitting_out, solo_where
from tests.support.stage import Stage

SMALLEST = (320, 568)
# A table of strangers has the longest names, and a family's are the easiest to confuse.
FAMILY_MOMENTS = ["second round", "full trick", "long evening"]
WITH_A_HINT = ["second round", "six cards", "must follow", "going under"]
WITH_A_BANNER = ["second round", "full trick", "euchred", "game over"]


@cache
def evening_at(moment, names):
    """Some take whole games to reach. Copy one before changing it."""
    return MOMENTS[moment](names)


lobby_of = cache(in_the_lobby)


def ask_for_a_hint(page):
    page.get_by_test_id("hint").click()
    expect(page.get_by_test_id("advice")).to_have_attribute("data-weighed", "true")


@pytest.mark.parametrize("television", [False, True], ids=["phone", "big screen"])
def test_a_room_in_every_phase(devices, server, television):
    def viewer(names):
        return "tv" if television else names[0]

    def show(moment, names, *, away=False):
        evening = copy(evening_at(moment, names))
        if away:
            evening.drop(names[1])
        stage.viewer = viewer(names)
        stage.show(evening)
        if not evening.public["hand"]["result"]:
            # A bold move is stamped over the middle of the table for a moment.
            expect(stage.page.locator("[data-part=seal]")).to_have_count(0)
        if "swap" in str(evening.sees(stage.viewer)["you"]["bids"]):
            expect(stage.page.get_by_test_id("swap")).to_be_visible()
        return essentials_of(evening.sees(stage.viewer))

    size = TV if television else (390, 664)
    stage = Stage(devices, server, MOMENTS["waiting"](NAMES), viewer(NAMES), size)
    inspector = Inspector(stage.page, television=television)
    for moment in MOMENTS:
        inspector.table(moment, show(moment, AWKWARD_NAMES))
    for moment in FAMILY_MOMENTS:
        inspector.table(f"{moment} in a family", show(moment, ALIKE_NAMES))
    for moment in WITH_A_BANNER:
        inspector.table(f"{moment} with a banner", show(moment, AWKWARD_NAMES, away=True))
    for moment in [] if television else WITH_A_HINT:
        expected = show(moment, AWKWARD_NAMES)
        ask_for_a_hint(stage.page)
        inspector.table(f"{moment} with a hint", expected)
        show(moment, AWKWARD_NAMES, away=True)
        expect(button(stage.page, "Seat a bot")).to_be_visible()
        inspector.table(f"{moment} with a hint and a banner", expected, whole_banner=False)
    inspector.assert_sound()


@pytest.mark.parametrize("television", [False, True], ids=["phone", "big screen"])
@pytest.mark.parametrize("names", [AWKWARD_NAMES, ALIKE_NAMES], ids=["long", "alike"])
def test_a_lobby_and_its_options(devices, server, names, television):
    evening = lobby_of(names)
    page = Stage(devices, server, evening, "tv" if television else names[0]).page
    inspector = Inspector(page)
    inspector.scrolling_page("lobby", **({} if television else {"start": 1}))
    if names is ALIKE_NAMES:
        button(page, "Options").click()
        unfold(page, "Change any rule")
        expect(page.get_by_role("switch", name="Stick the dealer")).to_be_visible()
        inspector.scrolling_page("options")
    inspector.assert_sound()


@pytest.mark.parametrize(
    "moment",
    [
        lambda solo: sitting_out(solo) and solo.state["can_skip"],
        lambda solo: solo.table["phase"] == "hand-over",
        lambda solo: solo.table["phase"] == "game-over",
    ],
    ids=["sitting out", "result", "game over"],
)
def test_solo_with_no_move_to_make(devices, server, moment):
    solo = solo_where(moment, target=5)
    query = "?ended" if solo.table["ending"] else ""
    page = open_solo(devices, insecure(server), before=frozen, query=query, save=solo.save)
    page.wait_for_selector(f"[data-phase={solo.table['phase']}]")
    inspector = Inspector(page)
    inspector.table("as it is", {**essentials_of(solo.state["view"]), "button": 1})
    inspector.assert_sound()


def test_home_and_a_new_game(devices, server):
    page = devices.phone(insecure(server, "/"), before=server_only)
    inspector = Inspector(page)
    page.get_by_role("link", name="Play solo").wait_for()
    inspector.scrolling_page("home")
    page.get_by_role("link", name="Play solo").click()
    # With a move made, the sheet for a new game has a warning to give.
    make_move(page)
    button(page, "Menu").click()
    inspector.scrolling_page("solo's menu")
    button(page, "New game").click()
    unfold(page, "House rules")
    unfold(page, "Change any rule")
    expect(page.get_by_role("switch", name="Stick the dealer")).to_be_visible()
    inspector.scrolling_page("a new game", start=1)
    inspector.assert_sound()


def test_larger_text_is_used_where_there_is_room(devices, server):
    page = Stage(devices, server, MOMENTS["first bid"](NAMES), NAMES[0]).page
    inspector, heights = Inspector(page), []
    for text in (1, 2):
        inspector.use((390, 844 + text), text)
        inspector.find("table", {})
        question = page.locator("[data-part=question]")
        heights.append(question.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)"))
    assert heights == [16, 32]


def test_in_large_print_a_hint_leaves_the_question_as_it_was(devices, server):
    stage = Stage(devices, server, MOMENTS["waiting"](NAMES), NAMES[0], SMALLEST)
    page, inspector = stage.page, Inspector(stage.page)
    inspector.use(SMALLEST, LARGE_PRINT)
    for moment in ("first bid", "no trump on offer"):
        stage.show(MOMENTS[moment](NAMES))
        question = settled(page).locator("[data-part=question] b")
        size = question.evaluate("(words) => getComputedStyle(words).fontSize")
        ask_for_a_hint(page)
        assert inspector.find("table", {"hint": 1}, wholeBanner=True) == []
        assert question.evaluate("(words) => getComputedStyle(words).fontSize") == size

    # What the table has no room for is a tap away.
    reason = page.locator("[data-part=reason]").text_content()
    page.get_by_test_id("advice").get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text(reason)


def test_on_a_laptop_the_question_is_beside_the_hand(devices, server):
    page = Stage(devices, server, MOMENTS["must follow"](NAMES), NAMES[0], TV).page
    question = page.get_by_text("Your turn", exact=True).bounding_box()
    cards = [card.bounding_box() for card in page.locator("[data-part=hand] [data-card]").all()]
    middle = question["x"] + question["width"] / 2
    assert cards[0]["x"] < middle < cards[-1]["x"] + cards[-1]["width"]
    assert 0 < cards[0]["y"] - question["y"] < cards[0]["height"] / 2
    assert all(card["y"] + card["height"] < TV[1] - 20 for card in cards)


def test_the_inspection_can_fail(devices, server):
    evening = MOMENTS["must follow"](ALIKE_NAMES)
    page = Stage(devices, server, evening, ALIKE_NAMES[0], SMALLEST).page
    inspector, expected = Inspector(page), essentials_of(evening.sees(ALIKE_NAMES[0]))
    assert inspector.find("table", expected) == []
    restyle = "(all, style) => all.forEach((element) => { element.style.cssText = style })"
    for selector, style, fault in [
        ("[data-part=question]", "transform: translateY(-200vh)", "is off the screen"),
        ("[data-part=question]", "font-size: 9px", "is too small to read"),
        ("[data-part=question]", "display: none", "the question is missing"),
        ("[data-part=hand] [data-card]", "opacity: 0", "is invisible"),
        ("[data-part=trick] [data-card]", "font-size: 20px", "is too small to read"),
        ("[data-part=trick] [data-card]", "visibility: hidden", "is invisible"),
        ("h1", "clip: auto; width: 100%; height: 100%; z-index: 9", "is covered"),
        ("[data-part=seat]", "position: fixed; top: 0; left: 0", "overlaps"),
        ("#app", "height: 2000px", "scrolls"),
        ("[data-part=side]", "width: 20px", "is cut short"),
        ("[aria-label=Menu]", "min-width: 30px", "is under 44 px"),
        ("[data-name] > * + *", "width: 0", "might"),
        ("[data-part=question] b", "width: 1em", "is broken over two lines"),
        ("[data-part=question]", "height: 1.5em; overflow: hidden", "is cut short"),
        ("[class*=avatar]", "position: absolute; width: 100%; height: 100%", "the name"),
    ]:
        page.eval_on_selector_all(selector, restyle, style)
        assert any(fault in found for found in inspector.find("table", expected)), (selector, style)
        page.eval_on_selector_all(selector, restyle, "")

    page.eval_on_selector_all("[aria-label=Menu]", restyle, "forced-color-adjust: none")
    assert inspector.invisible_icons("light") == ['the icon of button "Menu" is invisible']

    inspector.use(SMALLEST, LARGE_PRINT)
    page.eval_on_selector_all("[data-part=trump] *", restyle, "font-size: 12px")
    assert any("is small in large print" in found for found in inspector.find("table", expected))

    page.eval_on_selector_all("[aria-label=Menu]", restyle, "position: fixed; left: 100%")
    assert 'button "Menu" cannot be reached' in inspector.find("page", {})
