"""What a player sees at the table, and what their taps do."""

import pytest
from playwright.sync_api import expect

from euchre.rules import Deal
from tests.support.browser import offered_actions
from tests.support.moments import MOMENTS, NAMES, dealt, played_until
from tests.support.reviews import cards_in
from tests.support.stage import Stage
from tests.support.tables import Evening

ANA = NAMES[0]


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def bower_hand(lead):
    """Hearts are trump, Ana holds the left bower, and Dee has led."""
    evening = Evening(*NAMES)
    cards = "JD 9D AC KS QS  9C TC JC QC KC  9S TS JS AS TD  AH AD KD QD KH  9H TH QH JH"
    evening.start_with(Deal.from_cards(2, cards.split()))
    for action in ["order", "discard 9S", lead]:
        evening.act(action)
    return evening


def test_every_legal_move_has_a_control_and_nothing_else_has(devices, server):
    stage = Stage(devices, server, dealt(NAMES, 0), ANA)
    for moment in ["first bid", "second round", "stuck", "must go alone", "six cards", "waiting"]:
        stage.show(MOMENTS[moment](NAMES))
        assert sorted(offered_actions(stage.page)) == sorted(stage.evening.offered(ANA)), moment


def test_a_first_tap_lifts_a_card_and_a_second_plays_it(devices, server):
    stage = Stage(devices, server, MOMENTS["six cards"](NAMES), ANA)
    actions = offered_actions(stage.page)
    for action in actions:
        card = stage.page.locator(f'[data-action="{action}"]')
        card.tap()
        expect(card).to_have_attribute("aria-pressed", "true")
    assert stage.moves == []
    card.tap()
    assert stage.next_move() == actions[-1]


@pytest.mark.parametrize(
    ("lead", "legal", "reasons"),
    [
        ("AH", "JD", {"AC": "Hearts were led, and your left bower counts as hearts."}),
        (
            "AD",
            "9D",
            {
                "JD": "That is the left bower, so it counts as hearts. Follow with diamonds.",
                "KS": "Diamonds were led, and you must follow suit.",
            },
        ),
    ],
)
def test_a_dimmed_card_says_why(devices, server, lead, legal, reasons):
    stage = Stage(devices, server, bower_hand(lead), ANA)
    page = stage.page
    assert offered_actions(page) == [legal]
    expect(page.locator("[data-part=hand] [data-dimmed]")).to_have_count(4)
    expect(page.get_by_role("button", name="left bower, counts as hearts")).to_be_visible()
    for tapped, reason in reasons.items():
        page.locator(f'button:has([data-card="{tapped}"])').tap()
        expect(page.get_by_text(reason)).to_be_visible()
    assert stage.moves == []


def test_the_left_bower_is_marked_in_the_trick_too(devices, server):
    evening = bower_hand("AH")
    evening.act("JD")
    page = Stage(devices, server, evening, "tv").page
    expect(page.get_by_role("img", name="left bower")).to_have_attribute("data-card", "JD")


def test_a_double_tap_makes_one_move_even_if_the_next_prompt_comes_between(devices, server):
    stage = Stage(devices, server, dealt(NAMES, 0, *["pass"] * 3), ANA)
    page = stage.page
    # The page's clock stands still, so the taps are a double tap however slow this machine is.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now }")
    page.evaluate("() => { window.setTimeout = () => 0 }")
    finger = centre(page.locator('[data-action="pass"]'))
    page.touchscreen.tap(*finger)
    assert stage.next_move() == "pass"
    stage.show(MOMENTS["second round"](NAMES))
    page.touchscreen.tap(*finger)
    stage.settle()
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).innerText", finger) == "Pass"
    assert stage.moves == ["pass"]


def test_a_press_that_began_before_a_prompt_does_not_answer_it(devices, server):
    stage = Stage(devices, server, MOMENTS["first bid"](NAMES), ANA)
    page = stage.page
    page.mouse.move(*centre(page.locator('[data-action="pass"]')))
    page.mouse.down()
    stage.show(dealt(NAMES, 3))
    page.wait_for_selector('[data-action="pass"]')
    page.mouse.up()
    page.locator('[data-action="order"]').click()
    assert stage.next_move() == "order"


def test_settings_are_kept_and_take_effect(devices, server):
    stage = Stage(devices, server, bower_hand("AD"), ANA)
    page = stage.page
    colour = "(face) => getComputedStyle(face).color"
    diamond, club = (page.locator(f'[data-card="{card}"] > svg') for card in ["9D", "AC"])
    two_colours = {diamond.evaluate(colour), club.evaluate(colour)}
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Four-colour deck").click()
    page.get_by_role("switch", name="One-tap play").click()
    page.reload()
    assert two_colours.isdisjoint({diamond.evaluate(colour), club.evaluate(colour)})
    page.locator("[data-action]").tap()
    assert stage.next_move() == "9D"


def test_a_turn_is_heard_and_felt_and_mute_silences_it(devices, server):
    stage = Stage(devices, server, MOMENTS["waiting"](NAMES), ANA, audible=True)
    page = stage.page
    page.evaluate(
        """() => {
          window.seen = { notes: 0, buzzes: 0 };
          navigator.vibrate = () => seen.buzzes++;
          const { createOscillator } = BaseAudioContext.prototype;
          BaseAudioContext.prototype.createOscillator = function () {
            seen.notes++;
            return createOscillator.call(this);
          };
        }"""
    )
    page.get_by_role("button", name="Menu").click()
    for _ in range(200):  # Audio takes a moment to start after the first touch.
        stage.show(MOMENTS["first bid"](NAMES))
        if page.evaluate("() => seen.notes"):
            break
    page.get_by_role("switch", name="Sound").click()
    before = page.evaluate("() => seen")
    stage.show()
    assert before["notes"] > 0
    assert page.evaluate("() => seen") == {**before, "buzzes": before["buzzes"] + 1}


@pytest.mark.parametrize("viewer", [ANA, "tv"])
def test_the_whole_fifth_trick_is_seen_before_the_score(devices, server, viewer):
    evening = played_until(dealt(NAMES, 3, "order"), lambda hand: sum(hand["tricks"]) == 5)
    stage = Stage(devices, server, evening, viewer)
    page, fifth = stage.page, evening.public["hand"]["trick"]
    cards = [play["card"] for play in fifth["plays"]]
    for card in cards:
        expect(page.locator(f'[data-card="{card}"]')).to_be_visible()
    winning = next(play["card"] for play in fifth["plays"] if play["seat"] == fifth["winner"])
    expect(page.locator("[data-marked]")).to_have_attribute("data-card", winning)
    expect(page.locator("[data-part=score]")).to_have_text(["0", "0"])
    expect(page.locator("[data-part=seal]")).to_have_count(0)

    evening.wait()
    stage.show()
    expect(page.locator("[data-part=score]")).to_have_text(list(map(str, evening.public["score"])))
    page.get_by_role("button", name="Last trick").click()
    assert cards_in(page.get_by_role("dialog")) == cards


def test_each_situation_is_told_in_plain_words(devices, server):
    phone = Stage(devices, server, dealt(NAMES, 0), ANA)
    for moment, words in {
        "first bid": "An opponent would get the jack of hearts",
        "must go alone": "Your partner would get the jack of hearts",
        "stuck": "You are stuck",
        "sitting out": "Your partner is going alone: you sit out",
        "euchred": "You and Cy are euchred: 2 points to Ben and Dee",
        "lone march": "You take all five tricks alone: 4 points",
        "thrown in": "Everyone passed: the hand is thrown in",
    }.items():
        phone.show(MOMENTS[moment](NAMES))
        expect(phone.page.locator("[data-part=question]")).to_contain_text(words)


def test_the_rules_are_this_tables_own(devices, server):
    stage = Stage(devices, server, dealt(NAMES, 0), ANA)
    stage.page.get_by_role("button", name="Rules").tap()
    rules = stage.page.get_by_role("dialog")
    expect(rules).to_contain_text("the dealer is stuck")
    expect(rules).to_contain_text("all 5 alone")
    stage.show(dealt(NAMES, 0, stick_the_dealer=False, going_alone=False, target=15))
    expect(rules).to_contain_text("the hand is thrown in")
    expect(rules).to_contain_text("Nobody may go alone")
    expect(rules).not_to_contain_text("all 5 alone")
    expect(rules.locator("dd").last).to_have_text("15")
