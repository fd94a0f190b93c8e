"""The table works by screen reader, by keyboard, by remote control, and without motion."""

import pytest
from playwright.sync_api import expect

from euchre.rules import Card
from tests.support.browser import assert_accessible, insecure
from tests.support.device import button, frozen, open_solo
from tests.support.moments import MOMENTS, NAMES, dealt
from tests.support.solo import my_turn, solo_where
from tests.support.stage import Stage

ANA = NAMES[0]


@pytest.mark.parametrize(("viewer", "sheets"), [(ANA, ["Rules", "Last trick"]), ("tv", ["Menu"])])
def test_axe_finds_nothing_in_any_phase_or_sheet(devices, server, viewer, sheets):
    """Both screens have the same sheets but for the menu. A phone's is checked with its clock."""
    stage = Stage(devices, server, MOMENTS["second round"](NAMES), viewer)
    assert_accessible(stage.page)
    for moment in ["six cards", "someone away", "euchred", "long evening", "full trick"]:
        stage.show(MOMENTS[moment](NAMES))
        if moment == "someone away":
            expect(button(stage.page, "Seat a bot")).to_be_visible()
        assert_accessible(stage.page)
    for sheet in sheets:
        stage.page.get_by_role("button", name=sheet).click()
        expect(stage.page.get_by_role("dialog")).to_be_visible()
        assert_accessible(stage.page)
        stage.page.keyboard.press("Escape")


def test_a_hand_is_played_by_keyboard_alone(devices, server):
    evening = dealt(NAMES, 0, "pass", "pass", "pass")
    stage = Stage(devices, server, evening, ANA)
    page = stage.page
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
    expect(page.locator(":focus")).to_contain_text("point")


def test_in_solo_the_first_turn_and_the_result_each_have_the_focus(devices, server):
    first_turn = solo_where(my_turn)
    page = open_solo(devices, insecure(server), before=frozen, save=first_turn.save)
    expect(page.locator("[data-action]:focus")).to_be_visible()
    result = solo_where(lambda solo: solo.table["phase"] == "hand-over")
    page = open_solo(devices, insecure(server), before=frozen, save=result.save)
    expect(button(page, "Next hand")).to_be_focused()


def test_the_clock_counts_the_time_that_is_left_without_motion_and_aloud(devices, server):
    stage = Stage(devices, server, MOMENTS["first bid"](NAMES), ANA, reduced_motion="reduce")
    page = stage.page
    expect(page.get_by_role("timer")).to_have_count(0)
    # The socket's own ticker would take the leaps of this clock for sleep, and connect again.
    page.evaluate("() => { for (let id = setInterval(() => {}); id; id--) clearInterval(id) }")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    stage.show(clock=60, ms_left=12_000)
    heard = []
    for seconds in range(12, 0, -1):
        expect(page.get_by_role("timer")).to_have_text(str(seconds))
        heard.append(page.get_by_role("alert").text_content())
        page.clock.run_for(1000)
    assert [words.split()[0] for words in heard if words] == ["10", "5", "4", "3", "2", "1"]


@pytest.mark.parametrize(("viewer", "passes"), [(ANA, "You pass."), ("tv", "Ana passes.")])
def test_a_move_that_the_clock_made_says_so(devices, server, viewer, passes):
    stage = Stage(devices, server, dealt(NAMES, 3), viewer)
    stage.show(dealt(NAMES, 3, "pass"), cue={"kind": "bid", "seat": 0, "timed_out": True})
    page = stage.page
    expect(page.get_by_role("log").locator("p").last).to_have_text(f"Time ran out. {passes}")
    expect(page.locator("[data-part=seat]").first).to_contain_text("Time ran out")
    expect(page.get_by_text("a bot moved for you")).to_have_count(int(viewer == ANA))


def test_cards_and_suits_keep_their_colours_when_colours_are_forced(devices, server):
    page = Stage(devices, server, MOMENTS["full trick"](NAMES), ANA).page
    pictures = page.locator("[data-card], [data-card] *, [data-part=trump], [data-part=trump] path")
    colours = """(all) => all.map((element) => getComputedStyle(element)).map(
      ({ color, fill, stroke, backgroundColor }) => [color, fill, stroke, backgroundColor])"""
    usual, felt = pictures.evaluate_all(colours), page.locator("html").evaluate_all(colours)
    page.emulate_media(forced_colors="active", color_scheme="dark")
    assert page.locator("html").evaluate_all(colours) != felt
    assert pictures.evaluate_all(colours) == usual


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
    if motion == "reduce":
        assert moved == set()
    else:
        # The build adds a mark of its own to each stylesheet's names.
        assert all(any(name in it for it in moved) for name in ("dealt-to-hand", "played", "pop"))
