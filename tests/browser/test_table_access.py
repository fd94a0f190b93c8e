"""The table works by screen reader, by keyboard, by remote control, and without motion."""

import pytest
from playwright.sync_api import expect

from euchre.rules import Card
from tests.support.browser import assert_accessible
from tests.support.moments import MOMENTS, NAMES, dealt
from tests.support.stage import Stage

ANA = NAMES[0]


@pytest.mark.parametrize("viewer", [ANA, "tv"])
def test_axe_finds_nothing_in_any_phase_or_sheet(devices, server, viewer):
    stage = Stage(devices, server, MOMENTS["second round"](NAMES), viewer)
    assert_accessible(stage.page)
    for moment in ["six cards", "someone away", "euchred", "long evening", "full trick"]:
        stage.show(MOMENTS[moment](NAMES))
        assert_accessible(stage.page)
    for sheet in ["Menu", "Rules", "Last trick"]:
        stage.page.get_by_role("button", name=sheet).click()
        expect(stage.page.get_by_role("dialog")).to_be_visible()
        assert_accessible(stage.page)
        stage.page.keyboard.press("Escape")


def test_a_hand_is_played_by_keyboard_alone(devices, server):
    evening = dealt(NAMES, 0, "pass", "pass", "pass")
    stage = Stage(devices, server, evening, ANA)
    page = stage.page
    page.keyboard.press("ArrowDown")
    expect(page.locator(":focus")).to_have_text("Pass")
    page.keyboard.press("ArrowRight")
    while evening.public["phase"] != "hand-over":
        if evening.on_turn == ANA:
            action = page.wait_for_selector("[data-action]:focus").get_attribute("data-action")
            page.keyboard.press("Enter")
            if action != "order":
                expect(page.locator(":focus")).to_have_attribute("aria-pressed", "true")
                page.keyboard.press("Space")
            assert stage.next_move() == action
            evening.act(action)
        else:
            evening.advance()
        stage.show()
    assert stage.moves[0] == "order"
    assert stage.moves[1].startswith("discard")
    assert len(stage.moves) == 7


def test_a_remote_control_reaches_every_button_and_leaves_a_sheet(devices, server):
    page = Stage(devices, server, MOMENTS["full trick"](NAMES), "tv").page
    reached = []
    for _ in range(4):
        page.keyboard.press("ArrowRight")
        reached.append(page.locator(":focus").get_attribute("aria-label"))
    assert reached == ["Last trick", "Rules", "Mute", "Menu"]

    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    for key in ["ArrowDown"] * 12 + ["ArrowUp"] * 12:
        page.keyboard.press(key)
        assert page.locator("[role=dialog] :focus").count() == 1
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(":focus")).to_have_attribute("aria-label", "Menu")


def test_a_screen_reader_hears_each_bid_card_trick_and_score(devices, server):
    evening = dealt(NAMES, 3)
    stage = Stage(devices, server, evening, "tv")
    latest = stage.page.get_by_role("log").locator("p").last
    expect(latest).to_have_text("Hand 1: Dee deals. The upcard is the jack of hearts.")
    for action, words in [
        ("pass", "Ana passes."),
        ("pass", "Ben passes."),
        ("pass", "Cy passes."),
        ("pass", "Dee passes. The jack of hearts is turned down."),
        ("call S", "Ana calls spades. Spades are trump."),
    ]:
        evening.act(action)
        stage.show()
        expect(latest).to_have_text(words)

    cards_heard = 0
    while evening.public["phase"] == "play":
        evening.advance()
        stage.show()
        hand = evening.public["hand"]
        if trick := hand["trick"]:
            play = trick["plays"][-1]
            card, verb = Card(play["card"]), "plays" if trick["plays"][1:] else "leads"
            words = f"{NAMES[play['seat']]} {verb} the {card.rank.word} of {card.suit.word}"
            words += ", left bower, counts as spades." if card == "JC" else "."
            if trick["winner"] is not None:
                words += f" {NAMES[trick['winner']]} takes the trick."
                words += " Tricks: Ana & Cy {}, Ben & Dee {}.".format(*hand["tricks"])
            expect(latest).to_have_text(words)
            cards_heard += 1
    assert cards_heard == 20
    score = "Score: Ana & Cy {}, Ben & Dee {}.".format(*evening.public["score"])
    expect(latest).to_contain_text(score)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_move_unless_motion_is_reduced(devices, server, motion):
    stage = Stage(devices, server, MOMENTS["full trick"](NAMES), ANA, reduced_motion=motion)
    stage.page.evaluate(
        """() => {
          window.moved = new Set();
          addEventListener("animationstart", (event) => moved.add(event.animationName));
          addEventListener("transitionrun", (event) => moved.add(event.propertyName));
        }"""
    )
    for evening in [MOMENTS["lone march"](NAMES), dealt(NAMES, 0), MOMENTS["sitting out"](NAMES)]:
        stage.show(evening)
        stage.settle()
    moved = set(stage.page.evaluate("() => [...moved]"))
    assert (moved == set()) if motion == "reduce" else (moved >= {"dealt-to-hand", "played"})
