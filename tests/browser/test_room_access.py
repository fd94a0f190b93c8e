"""A room's own screens and sheets pass axe-core, and its lobbies fit their screens.

The table and its sheets are in `test_table_access.py`.
"""

from functools import cache

from playwright.sync_api import expect

from tests.support import moments
from tests.support.browser import (
    PHONE,
    SIZES,
    TV,
    assert_accessible,
    insecure,
    secure,
    settled,
    viewport,
)
from tests.support.game_night import button, choose_from_menu, give_name, place
from tests.support.moments import AWKWARD_NAMES, NAMES
from tests.support.tables import Evening

OUTSIDE_THE_MARGINS = """() => [...document.querySelectorAll("main *")].filter((element) => {
  const box = element.getBoundingClientRect();
  const place = element.closest("[data-place]")?.getBoundingClientRect();
  const [x, y] = [innerWidth / 20 - 1, innerHeight / 20 - 1];
  const safe = place && !element.dataset.place ? place
    : { left: x, top: y, right: innerWidth - x, bottom: innerHeight - y };
  return box.width && (box.left < safe.left || box.top < safe.top ||
    box.right > safe.right || box.bottom > safe.bottom);
}).map((element) => element.outerHTML.slice(0, 80))"""


def check_sheet(page):
    expect(page.get_by_role("dialog").last).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")


@cache
def crowded_lobby():
    """The most that a lobby can have to say."""
    evening = moments.game_over(AWKWARD_NAMES, 1, canadian_loner=True, loner_lead="left_of_loner")
    evening.do("tv", "to_lobby")
    evening.do("tv", "configure", hints=True, pace="relaxed", clock=60)
    evening.arrive("Eve")
    return evening


def test_the_ways_in(night, devices):
    night.resume(Evening("Ana"))
    phone = night.scan()
    give_name(phone, " ")
    expect(phone.get_by_text("Type a name")).to_be_visible()
    assert_accessible(phone)
    for path, words in (("/join", "Join a game"), ("/tv", "big screen"), ("/j/AAAA", "No such")):
        phone.goto(insecure(night.server, path))
        expect(phone.get_by_role("heading", name=words)).to_be_visible()
        assert_accessible(phone)
    unreachable = devices.tv(secure(night.server, "/host"), PHONE)
    expect(unreachable.get_by_role("alert")).to_be_visible()
    assert_accessible(unreachable)


def test_the_lobbies_and_their_sheets(night):
    night.resume(crowded_lobby())
    tv, host, eve = night.tv(), night.phone_of(AWKWARD_NAMES[0]), night.phone_of("Eve")
    for page in (host, eve):
        assert_accessible(page)
    for page, opener in ((tv, "Options"), (eve, "Options"), (host, "Invite"), (host, "Rules")):
        button(page, opener).click()
        check_sheet(page)
    place(tv, 1).click()
    check_sheet(tv)
    place(host, 0).click()
    button(host, "Change my name").click()
    check_sheet(host)
    give_name(night.scan(), AWKWARD_NAMES[1])
    expect(button(tv, "Yes")).to_be_visible()
    assert_accessible(tv)


def test_the_sheets_of_a_game(night):
    night.resume(moments.dealt(NAMES, 3))
    ana = night.phone_of("Ana")
    for item in ("Seats", "Table options", "Leave the room"):
        choose_from_menu(ana, item)
        check_sheet(ana)


def test_the_ending_as_a_watcher_sees_it(night):
    night.resume(moments.game_over(NAMES, 2, target=5))
    assert_accessible(night.guest("Eve"))


def test_a_crowded_lobby_keeps_inside_a_televisions_safe_margins(night):
    night.resume(crowded_lobby())
    tv = night.tv()
    with night.unseen_player("Eve"):
        expect(tv.get_by_text("Next up: Eve")).to_be_visible()
        for size in [TV, (960, 540), (1024, 768), (1920, 1080)]:
            tv.set_viewport_size(viewport(size))
            tv.wait_for_function("(width) => innerWidth === width", arg=size[0])
            assert settled(tv).evaluate(OUTSIDE_THE_MARGINS) == [], size


def test_start_stays_in_reach_on_every_screen(night):
    night.resume(crowded_lobby())
    host = night.phone_of(AWKWARD_NAMES[0])
    for size in SIZES:
        host.set_viewport_size(viewport(size))
        expect(host.get_by_test_id("start")).to_be_in_viewport(ratio=1)
        assert host.evaluate("document.documentElement.scrollWidth") == size[0]
