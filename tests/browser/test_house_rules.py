"""Choosing, keeping, sending and playing a family's rules, by tapping."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import moments
from tests.support.browser import (
    assert_accessible,
    insecure,
    make_move,
    play_until,
    stop_timers,
    unfold,
    wait_for_guard,
)
from tests.support.device import button, eventually, server_only, stored_save
from tests.support.moments import NAMES
from tests.support.stage import Stage

# Plain HTTP has no clipboard to read, so the page notes what it was asked to copy.
NOTE_COPIES = 'addEventListener("copy", () => { window.copied = document.activeElement.value })'


def rule_set(page, name):
    return page.get_by_role("group", name="Sets of rules").get_by_role("button", name=name)


def switch(page, name):
    return page.get_by_role("switch", name=re.compile(f"^{name}"))


def test_a_family_names_its_rules_finds_them_when_hosting_and_sends_them(devices, server):
    page = devices.phone(insecure(server), (320, 568), before=server_only)
    page.evaluate(NOTE_COPIES)
    page.get_by_role("link", name="Play solo").tap()
    button(page, "Menu").tap()
    button(page, "New game").tap()
    unfold(page, "House rules")
    expect(rule_set(page, "Standard")).to_have_attribute("aria-pressed", "true")
    rule_set(page, "British").tap()
    unfold(page, "Change any rule")
    expect(switch(page, "No-trump")).to_contain_text("The joker is always a trump")
    switch(page, "Partner’s best").tap()
    page.get_by_label("Name these rules").fill("<b>Smith</b> & Co")
    button(page, "Keep").dblclick()
    expect(rule_set(page, "<b>Smith</b> & Co")).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    button(page, "Copy the link").tap()
    link = page.evaluate("copied")

    page.goto(insecure(server))
    page.get_by_role("link", name="Host").tap()
    button(page, "Options").tap()
    rule_set(page, "Smith").tap()
    expect(rule_set(page, "Smith")).to_have_attribute("aria-pressed", "true")
    rule_set(page, "Standard").tap()
    button(page, "Close").tap()
    expect(page.get_by_text("Game to 10 · Stick the dealer", exact=True)).to_be_visible()

    page.goto(insecure(server))
    page.get_by_role("link", name="Tournament").tap()
    unfold(page, "House rules")
    rule_set(page, "Smith").tap()
    expect(rule_set(page, "Smith")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("summary", has_text="House rules")).to_contain_text("8 hands · Joker")

    sister = devices.phone(link, before=server_only)
    shared = sister.get_by_role("region", name="Shared rules")
    expect(shared).to_contain_text("<b>Smith</b> & Co")
    expect(shared.get_by_role("term")).to_have_count(6)
    assert_accessible(sister)
    button(sister, "Keep these rules").tap()
    sister.reload()
    button(sister, "Keep these rules").tap()
    button(sister, "Play solo with them").tap()
    unfold(sister, "House rules")
    expect(rule_set(sister, "Smith")).to_have_count(1)
    button(sister, "Deal").tap()
    eventually(sister, lambda: stored_save(sister)["setup"]["options"].get("partners_best"))


def test_a_set_is_replaced_only_when_asked_and_the_chosen_one_is_forgotten(devices, server):
    page = devices.phone(insecure(server, "/rules?name=Ours&target=5"), before=server_only)
    button(page, "Keep these rules").tap()
    for query, answer in [("Ours&joker=true", "Replace them"), ("Theirs&joker=true", None)]:
        page.goto(insecure(server, f"/rules?name={query}"))
        button(page, "Keep these rules").tap()
        if answer:
            button(page, answer).tap()
        expect(page.get_by_text("Kept.")).to_be_visible()
    button(page, "Play solo with them").tap()
    unfold(page, "House rules")
    kept = page.get_by_role("group", name="Sets of rules").locator("b", has_text=re.compile("rs"))

    rule_set(page, "Theirs").tap()
    button(page, "Forget").tap()
    expect(kept).to_have_text(["Ours"])
    button(page.get_by_role("dialog"), "Undo").tap()
    expect(kept).to_have_text(["Ours", "Theirs"])
    expect(rule_set(page, "Theirs")).to_have_attribute("aria-pressed", "true")

    for target, answer in [("5", "Replace them"), ("15", "Keep these as “Ours 2”")]:
        button(page, target).tap()
        page.get_by_label("Name these rules").fill("Ours")
        button(page, "Keep").tap()
        button(page, answer).tap()
    expect(kept).to_have_text(["Ours", "Theirs", "Ours 2"])
    expect(rule_set(page, "Ours").first).to_contain_text("Game to 5")


def test_a_damaged_link_says_what_is_wrong_and_changes_nothing(devices, server):
    page = devices.phone(insecure(server, "/rules?name=Us&target=99"))
    expect(page.get_by_role("alert")).to_contain_text("“Game to” cannot be “99”")
    expect(button(page, "Keep these rules")).to_have_count(0)


def test_a_guest_reads_what_differs_and_plays_the_game_to_its_review(night):
    tv = night.host()
    ana, ben = night.guest("Ana"), night.guest("Ben")
    button(ana, "Options").tap()
    rule_set(ana, "British").tap()
    unfold(ana, "Change any rule")
    switch(ana, "Partner’s best").tap()
    hands = ana.get_by_role("group", name="Number of hands")
    button(hands, "Other").tap()
    button(hands, "1").tap()
    button(ana, "Close").tap()
    expect(tv.get_by_text("1 hand")).to_be_visible()
    button(ben, "See them").tap()
    expect(ben.get_by_role("term").first).to_have_text("Dealer may pass")
    expect(ben.get_by_role("dialog").locator("[data-card]").first).to_have_attribute(
        "data-card", "JK"
    )
    ana.get_by_test_id("start").tap()

    made = set()

    def boldly(actions):
        made.add(actions[-1].split()[0])
        return actions[-1]

    expect(tv.get_by_text("Hand 1 of 1").or_(tv.get_by_text("Trump", exact=True))).to_be_visible()
    tv.close()
    play_until([ana, ben], choose=boldly)
    # The deals are random. Now and then a bot calls first, and nobody is alone.
    for _ in range(11):
        if "defend" not in made:
            ana.get_by_test_id("rematch").tap()
            expect(ana.get_by_test_id("rematch")).to_have_count(0)
            play_until([ana, ben], choose=boldly)
    assert "defend" in made
    button(ana, "Review").tap()
    expect(ana.get_by_role("region", name="Replay")).to_be_visible()


def test_a_swap_is_chosen_in_a_sheet_that_back_closes(devices, server):
    stage = Stage(devices, server, moments.going_under(NAMES), NAMES[0], (320, 568))
    page = stage.page
    page.get_by_test_id("swap").tap()
    expect(page.get_by_role("dialog").locator("[data-action]")).to_have_count(10)
    assert_accessible(page)
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_test_id("swap").tap()
    page.get_by_role("dialog").wait_for()
    wait_for_guard(page)
    swap = stage.evening.offered(NAMES[0])[-1]
    page.locator(f'[data-action="{swap}"]').dblclick()
    stage.evening.act(stage.next_move())
    stage.show()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-part=hand] [data-marked]")).to_have_count(3)
    expect(page.get_by_role("log")).to_contain_text("You go under, swapping three cards. You take")
    make_move(page, "pass")
    assert (stage.next_move(), stage.moves) == ("pass", [swap, "pass"])


def after_the_last_offer(evening):
    evening.act(evening.offered(evening.on_turn)[-1])
    return evening


@pytest.mark.parametrize("viewer", ["tv", NAMES[1]])
def test_each_new_move_is_stamped_on_the_table_and_read_out(devices, server, viewer):
    stage = Stage(devices, server, moments.dealt(NAMES, 0), viewer)
    stop_timers(stage.page)
    for evening, stamp, line in [
        (after_the_last_offer(moments.going_under(NAMES)), "Going under", "Ana goes under"),
        (
            after_the_last_offer(moments.MOMENTS["giving"](NAMES)),
            "Partner’s best",
            "Ana gives Cy a card",
        ),
        (
            after_the_last_offer(moments.MOMENTS["defending"](NAMES)),
            "Defending alone!",
            "Ana defends alone",
        ),
    ]:
        stage.show(evening)
        expect(stage.page.locator("[data-part=seal]")).to_have_text(stamp)
        expect(stage.page.get_by_role("log")).to_contain_text(line)
    stage.show(moments.misdeal(NAMES, 1))
    expect(stage.page.locator("[data-part=shown] [data-card]")).to_have_count(5)
    expect(stage.page.get_by_role("log")).to_contain_text("Cy has a farmer’s hand")
    stage.show(moments.drawn_game(NAMES))
    expect(stage.page.get_by_role("heading", name="It’s a draw!")).to_be_visible()
