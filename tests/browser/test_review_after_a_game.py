"""From a game's last card to its review, in solo and in a room."""

from playwright.sync_api import expect

from tests.support.browser import insecure, play_until, scroll_to
from tests.support.device import server_only, store
from tests.support.game_night import button, choose_from_menu, expect_phase
from tests.support.history import expect_entries, in_history
from tests.support.moments import NAMES, dealt
from tests.support.reviews import choose_file, finish_grading, leave_ungraded, open_library
from tests.support.solo import Solo

SMALL_PHONE = (360, 640)


def rash_solo_game():
    """The save at the player's last move, of a game in which they went alone at every chance."""
    solo = Solo(target=3)
    while not solo.state["summary"]:
        if solo.offered:
            last = solo.save
            solo.send("act", action=solo.offered[-1])
        else:
            solo.step()
    return last


def rash_room_game():
    """Likewise, for Ben, at the last move of all."""
    evening = dealt(NAMES, 0, target=3)
    while evening.public["phase"] != "game-over":
        if player := evening.on_turn:
            before = len(evening.log)
            evening.act(evening.offered(player)[-1 if player == "Ben" else 0])
        else:
            evening.wait()
    stopped = dealt(NAMES, 0, target=3)
    stopped.apply(evening.log[len(stopped.log) : before])
    return stopped


def review_try_again_and_return(page, other_player):
    ending = in_history(page)
    button(page, "Review").click()
    finish_grading(page)
    expect(button(page, "Send this game to a friend")).to_be_visible()
    moment = page.get_by_role("region", name="Decisions that mattered").get_by_role("listitem").last
    moment.scroll_into_view_if_needed()
    expect(moment).to_be_in_viewport(ratio=0.99)
    sheet = page.get_by_role("dialog")
    button(moment, "Try again").tap()
    page.go_back()
    expect(sheet).to_have_count(0)
    button(moment, "Try again").tap()
    button(sheet, "Show answer").tap()
    expect(sheet.get_by_role("list", name="Every choice")).to_contain_text("played")
    scroll_to(button(sheet, "Done")).tap()

    button(page, other_player).tap()
    for step in ("Next hand", "Step forward", "Step forward"):
        button(page, step).tap()
    expect_entries(page, ending + 1)
    for come_back in (page.reload, lambda: (page.go_back(), page.go_forward())):
        come_back()
        expect(button(page, other_player)).to_have_attribute("aria-pressed", "true")
        expect(page.get_by_role("region", name="Replay")).to_contain_text("Hand 2")
        expect(page.get_by_role("slider", name="Position in this hand")).to_have_value("2")

    button(page, "Back").tap()
    expect_phase(page, "game-over")
    expect_entries(page, ending)


def test_a_solo_game_is_finished_reviewed_and_returned_to(devices, server):
    page = devices.phone(insecure(server), SMALL_PHONE, before=server_only)
    page.get_by_role("link", name="Statistics").tap()
    store(page, save=rash_solo_game())
    page.get_by_role("link", name="Back").tap()
    page.get_by_role("link", name="Play solo").tap()
    play_until([page])
    review_try_again_and_return(page, Solo().table["seats"][2]["name"])


def test_a_room_game_is_finished_reviewed_and_reopened_as_who_played_it(night, devices, server):
    evening = rash_room_game()
    night.resume(evening)
    ben = night.phone_of("Ben", size=SMALL_PHONE)
    sleeper = night.phone_of(next(name for name in NAMES if name not in ("Ben", evening.on_turn)))
    sleeper.goto(insecure(server, "/rules"))
    with night.unseen_player(evening.on_turn):
        expect_phase(ben, "game-over")
    review_try_again_and_return(ben, "Cy")

    button(ben, "Review").tap()
    with ben.expect_download() as download:
        button(ben, "Export as EGN").tap()
    page = open_library(devices, server, before=leave_ungraded)
    choose_file(page, download.value.path().read_bytes())
    expect(button(page, "Ben")).to_have_attribute("aria-pressed", "true")

    # The game is in each player's history once, whether or not they saw it end.
    for phone in (ben, sleeper):
        phone.goto(insecure(server))
        phone.get_by_role("link", name="Statistics").tap()
        expect(phone.locator("[data-game]")).to_have_count(1)


def test_the_call_back_to_the_table_covers_no_part_of_the_review(night):
    evening = dealt(NAMES, 3, "order")
    evening.play_until(lambda table: table["hand"]["number"] == 2)
    night.resume(evening)
    phone = night.phone_of(evening.on_turn, size=SMALL_PHONE)
    choose_from_menu(phone, "Review finished hands")
    bar = phone.get_by_role("status").filter(has_text="It is your turn.")
    for part in ("Score", "Replay", "Hand by hand"):
        region = phone.get_by_role("region", name=part, exact=True)
        for edge in ("start", "end"):
            region.evaluate("(region, block) => region.scrollIntoView({ block })", edge)
            expect(bar).to_be_in_viewport(ratio=1)
            box = region.bounding_box()
            y = box["y"] + (2 if edge == "start" else box["height"] - 2)
            seen = "(region, y) => region.contains(document.elementFromPoint(innerWidth / 2, y))"
            assert region.evaluate(seen, y), (part, edge)
