from playwright.sync_api import expect

from euchre.rules import DECK, SUITS, Options, Suit, arranged, left_bower, ranking_under
from tests.support.browser import assert_accessible, insecure, unfold

ROWS_AS_DRAWN = """(cards) => {
  const rows = {};
  const box = (card) => card.getBoundingClientRect();
  for (const card of cards.sort((a, b) => box(a).x - box(b).x)) {
    (rows[Math.round(box(card).y)] ??= []).push(card.dataset.card);
  }
  return Object.values(rows);
}"""


def test_the_picker_lays_the_cards_out_as_the_engine_ranks_them(devices, server):
    page = devices.phone(insecure(server, "/rules"), (360, 640))
    for trump in SUITS:
        button = page.get_by_role("button", name=trump.word, exact=True)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
        ranked = arranged(DECK, trump)
        rows = [ranking_under(trump).of_suit(ranked, suit) for suit in SUITS]
        drawn = page.locator("[data-part=ranking] [data-card]").evaluate_all(ROWS_AS_DRAWN)
        assert sorted(drawn) == sorted(rows)
        moved = f"It leaves {left_bower(trump).suit.word} and counts as {trump.word}"
        expect(page.get_by_text(moved)).to_be_visible()


def test_the_guide_says_which_rules_it_describes_and_follows_the_familys(devices, server):
    family = Options(joker=True, lowest_rank=7, stick_the_dealer=False, lone_march_points=5)
    query = "name=Smiths&joker=true&lowest_rank=7&stick_the_dealer=false&lone_march_points=5"
    page = devices.phone(insecure(server, f"/rules?{query}"), (320, 568))
    page.get_by_role("button", name="Keep these rules").click()
    page.goto(insecure(server))
    page.get_by_role("link", name="Rules").click()

    which, guide = page.get_by_role("region", name="Which rules"), page.get_by_role("main")
    expect(which.get_by_role("status")).to_contain_text("Smiths")
    ranked = arranged(family.deck, Suit.HEARTS)
    rows = [ranking_under(Suit.HEARTS).of_suit(ranked, suit) for suit in SUITS]
    drawn = page.locator("[data-part=ranking] [data-card]").evaluate_all(ROWS_AS_DRAWN)
    assert sorted(drawn) == sorted(rows)
    expect(page.get_by_role("row", name="A march, alone")).to_contain_text("5 points")
    standard_only = ["24 cards, nine", "jack of trump is the highest", "May a stuck dealer"]
    for words in standard_only:
        expect(guide).not_to_contain_text(words)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 320

    unfold(page, "Describe other rules")
    which.get_by_role("button", name="Standard").click()
    expect(which.get_by_role("status")).to_contain_text("Standard")
    for words in standard_only:
        expect(guide).to_contain_text(words)


def test_the_left_bower_slides_to_its_new_suit(devices, server):
    page = devices.tv(insecure(server, "/rules"), reduced_motion="no-preference")
    jack = page.locator(
        "[data-part=ranking] > *", has=page.locator("[data-card=JC]")
    ).element_handle()
    jack.evaluate("(place) => place.addEventListener('transitionend', () => (place.slid = true))")
    page.get_by_role("button", name="spades", exact=True).click()
    page.wait_for_function("(place) => place.slid", arg=jack)


def test_the_guide_is_accessible_and_needs_no_python(devices, server):
    page = devices.phone(insecure(server, "/rules"), (360, 640))
    expect(page.get_by_role("row", name="A march, alone")).to_contain_text("4 points")
    expect(page.get_by_role("row", name="Euchred")).to_contain_text("2 pointsto the defenders")
    page.get_by_role("button", name="Questions").click()
    expect(page.get_by_role("heading", name="Questions")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("It is probably the left bower")).to_be_in_viewport()
    assert_accessible(page)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
    assert not [address for address in devices.requests(page) if "/api/" in address]
