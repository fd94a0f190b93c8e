import re

import pytest
from playwright.sync_api import expect

from euchre.rules import Options
from tests.support.browser import insecure, unfold
from tests.support.device import server_only
from tests.support.moments import NAMES, dealt
from tests.support.stage import Stage

TRUMPS = {
    "clubs": "JC JS AC KC QC TC 9C",
    "diamonds": "JD JH AD KD QD TD 9D",
    "hearts": "JH JD AH KH QH TH 9H",
    "spades": "JS JC AS KS QS TS 9S",
}


def cards_in(sheet):
    return " ".join(sheet.locator("[data-card]").evaluate_all("c => c.map(e => e.dataset.card)"))


def upcard_suit(evening):
    letter = evening.public["hand"]["upcard"][1]
    return next(suit for suit in TRUMPS if suit[0] == letter.lower())


@pytest.mark.parametrize(("viewer", "suits"), [(NAMES[0], list(TRUMPS)), ("tv", ["hearts"])])
def test_the_rules_show_the_order_of_this_hands_trump(devices, server, viewer, suits):
    seeds = {upcard_suit(dealt(NAMES, 0, seed=seed)): seed for seed in range(20)}
    assert seeds.keys() == TRUMPS.keys()
    stage = Stage(devices, server, dealt(NAMES, 0), viewer)
    stage.page.get_by_role("button", name="Rules").click()
    sheet = stage.page.get_by_role("dialog")
    for suit in suits:
        seed = seeds[suit]
        stage.show(dealt(NAMES, 0, seed=seed))
        expect(sheet).to_contain_text(f"If {suit} are ordered up")
        assert cards_in(sheet) == TRUMPS[suit]

        stage.show(dealt(NAMES, 0, *["pass"] * 4, seed=seed))
        expect(sheet).to_contain_text("for example")
        assert cards_in(sheet) != TRUMPS[suit]

        named = next(other for other in reversed(TRUMPS) if other != suit)
        for trump, bids in (
            (suit, ["order"]),
            (named, [*["pass"] * 4, f"call {named[0].upper()}"]),
        ):
            stage.show(dealt(NAMES, 0, *bids, seed=seed))
            expect(sheet).to_contain_text(f"{trump.capitalize()} are trump in this hand")
            assert cards_in(sheet) == TRUMPS[trump]
            expect(sheet.get_by_role("img", name=f"left bower, counts as {trump}")).to_be_visible()


def test_the_rulebook_is_fetched_when_asked_for_and_its_absence_is_told(devices, server):
    page = Stage(devices, server, dealt(NAMES, 0), NAMES[0]).page
    assert not [address for address in devices.requests(page) if "Rules" in address]
    page.route("**/RulesReminder*", lambda route: route.abort())
    page.get_by_role("button", name="Rules").tap()
    expect(page.get_by_role("alert")).to_contain_text("Check the connection")
    page.unroute("**/RulesReminder*")
    page.get_by_role("button", name="Try again").tap()
    page.get_by_role("button", name="Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Callers take all 5 alone")


def test_the_editor_offers_every_option_and_lets_none_conflict(devices, server):
    page = devices.phone(insecure(server), (360, 640), before=server_only)
    page.get_by_role("link", name="Play solo").tap()
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="New game").tap()
    unfold(page, "House rules")
    unfold(page, "Change any rule")
    for row in Options.table():
        role = "switch" if row.kind is bool else "group"
        expect(page.get_by_role(role, name=re.compile(f"^{row.option.label}"))).to_be_attached()
    canadian = page.get_by_role("switch", name="Canadian loner")
    canadian.tap()
    expect(
        page.get_by_text("Game to 10 · Stick the dealer · Canadian loner").first
    ).to_be_attached()
    page.get_by_role("switch", name=re.compile("^Going alone")).tap()
    expect(page.locator("[data-part=toast]")).to_contain_text("“Canadian loner” is now off")
    expect(canadian).to_contain_text("The Canadian loner needs going alone to be on.")
    expect(canadian).to_be_disabled()
    expect(canadian).not_to_be_checked()
    expect(page.get_by_role("button", name="Left of loner")).to_be_disabled()
    expect(
        page.get_by_text("Game to 10 · Stick the dealer · No going alone").first
    ).to_be_attached()
