"""An evening with more people than seats, by tapping."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support import moments
from tests.support.browser import assert_accessible, insecure, play_until, recklessly, scroll_to
from tests.support.game_night import GameNight, button, choose_from_menu, expect_phase, give_name
from tests.support.moments import NAMES
from tests.support.server import Server
from tests.support.stage import Stage
from tests.support.tunnel import StandInTunnel

NOTE_SPEECH = """() => {
  window.spoken = [];
  SpeechSynthesis.prototype.getVoices = () => [{}];
  SpeechSynthesis.prototype.speak = ({ text }) => spoken.push(text);
}"""


def switch(page, name):
    return page.get_by_role("switch", name=name)


@pytest.fixture
def between_games(night):
    """A room of six, where a game of one hand has ended. Four of them play by themselves."""
    evening = moments.game_over(NAMES, 1, hands=1)
    for name in ("Eve", "Finn"):
        evening.arrive(name)
    night.resume(evening)
    with ExitStack() as players:
        for name in ("Ben", "Cy", "Dee", "Eve"):
            players.enter_context(night.unseen_player(name))
        yield night


def test_an_evening_for_seven(between_games):
    night = between_games
    tv = night.tv()
    ana, finn = night.phone_of("Ana"), night.phone_of("Finn")
    gran = night.scan((320, 568))
    switch(gran, "Large print").tap()
    give_name(gran, "Gran")
    expect(gran.get_by_text("You are number 3 in line.")).to_be_visible()

    choose_from_menu(ana, "People")
    assert_accessible(ana)
    button(ana, "Remove Finn").tap()
    button(ana, "Remove and lock").tap()
    expect(finn.get_by_text("The host has removed you")).to_be_visible()
    finn.reload()
    expect(finn.get_by_role("heading", name="This room is locked")).to_be_visible()
    expect(finn.get_by_test_id("join")).to_have_count(0)
    button(ana, "Close").tap()

    button(tv, "Bring in Eve and Gran").click()
    expect(tv.get_by_text("Next up: Ana and Ben")).to_be_visible()
    expect(gran.locator("[data-part=hand] [data-card]")).to_have_count(5)
    expect(gran.get_by_text("Next: Ana")).to_be_visible()
    expect(ana.get_by_text("You are next.")).to_be_visible()
    expect(ana.locator("[data-part=hand]")).to_have_count(0)

    button(gran, "Table talk").tap()
    button(gran, "Nice hand").tap()
    expect(tv.locator("[data-part=remark]")).to_have_text("Gran: Nice hand")
    button(gran, "Table talk").tap()
    scroll_to(switch(gran, "Show what people say")).tap()
    gran.keyboard.press("Escape")
    button(ana, "Table talk").tap()
    button(ana, "Well played").tap()
    expect(tv.get_by_text("Ana: Well played")).to_be_visible()
    expect(gran.get_by_text("Well played")).to_have_count(0)

    choose_from_menu(ana, "People")
    switch(ana, "Step out").tap()
    button(ana, "Close").tap()
    expect(tv.get_by_text("Next up: Ben")).to_be_visible()
    play_until([gran], choose=recklessly)
    expect(tv.get_by_role("listitem")).to_have_count(6)
    button(ana, "Come back").tap()
    button(tv, "Winners stay").click()
    expect(ana.locator("[data-part=hand] [data-card]")).to_have_count(5)


def test_all_who_wait_are_counted_and_know_their_place(devices, server):
    evening = moments.MOMENTS["a queue"](NAMES)
    tv = Stage(devices, server, evening, "tv").page
    expect(tv.locator("[data-part=next-up]")).to_contain_text("and 1 more")
    evening.finish_game()
    evening.drop("Dee")
    gran = Stage(devices, server, evening, "Gran").page
    expect(gran.get_by_text("You are number 3 in line.")).to_be_visible()


def test_a_player_whose_phone_died_gets_back_into_a_locked_room(night):
    evening = moments.dealt(NAMES, 3)
    evening.do("tv", "configure", locked=True)
    night.resume(evening)
    ana = night.phone_of("Ana")
    spare = night.devices.phone(insecure(night.server, "/join"))
    spare.get_by_label("Room code").fill(night.code)
    give_name(spare, "Ben")
    button(ana, "Yes").tap()
    expect_phase(spare, "bidding")


def test_large_print_enlarges_the_indices_and_the_words_and_is_remembered(devices, server):
    page = Stage(devices, server, moments.MOMENTS["first bid"](NAMES), NAMES[0], (320, 568)).page
    parts = ["[data-part=hand] [data-card] [class^=index]", "[data-part=question] b"]

    def heights():
        expect(page.locator("[data-action=pass]")).to_be_visible()
        return [page.locator(part).first.bounding_box()["height"] for part in parts]

    before = heights()
    button(page, "Menu").tap()
    switch(page, "Large print").tap()
    page.reload()
    assert all(now > 1.25 * was for was, now in zip(before, heights(), strict=True))


def test_the_big_screen_speaks_bids_and_results_when_asked(devices, server):
    stage = Stage(devices, server, moments.dealt(NAMES, 3), "tv")
    page = stage.page
    page.evaluate(NOTE_SPEECH)
    stage.show(moments.dealt(NAMES, 3, "pass"))
    button(page, "Menu").click()
    switch(page, "Speak the bids and results").click()
    for evening in (
        moments.dealt(NAMES, 3, "pass", "order"),
        moments.MOMENTS["full trick"](NAMES),
        moments.ended_as(NAMES, "euchred"),
    ):
        stage.show(evening)
        stage.settle()
    page.wait_for_function("() => spoken.at(-1)?.includes('euchred')")
    _, bid, _ = page.evaluate("spoken")
    assert bid.startswith("Ben orders it up.")


def test_the_qr_code_follows_the_public_address(devices, tmp_path, monkeypatch):
    tunnel = StandInTunnel(tmp_path, monkeypatch)
    with Server(tmp_path, share=1, share_settle_seconds=0) as server:
        tunnel.run(1)
        tv = GameNight(devices, server).host()
        expect(tv.get_by_text("A public link is on its way")).to_be_visible()
        name = "championship-newsletter-organisms-pledge"  # A real one has four words.
        tunnel.do(f"address {name}", "register")
        expect(tv.get_by_role("img", name=f"{name}.trycloudflare.com/j/")).to_be_visible()
        expect(tv.get_by_text("Anyone with this address can reach")).to_be_in_viewport(ratio=1)
        tunnel.do("lose")
        expect(tv.get_by_text("The public link is down")).to_be_visible()
        expect(tv.get_by_role("img", name=insecure(server, "/j/"))).to_be_visible()

        tunnel.do("register")
        tv.goto(insecure(server, "/tournament"))
        tv.get_by_test_id("create").click()
        expect(tv.get_by_text("about 200 phones")).to_be_in_viewport(ratio=1)
        tv.context.close()
