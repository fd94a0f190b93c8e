import json
import re

import pytest
from playwright.sync_api import expect

from euchre.notation.egn import MAX_BYTES
from tests.support.browser import assert_accessible, insecure
from tests.support.device import open_solo, server_only, store
from tests.support.reviews import choose_file, open_library
from tests.support.short_game import short_game
from tests.support.solo import Solo, finished_game

HAND_OVER = """([kind, text]) => {
  const data = new DataTransfer();
  if (kind === "drop") data.items.add(new File([text], "game.egn"));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def leave_ungraded(page):
    """These tests are about opening a game, and grading it would only slow them."""

    def sort(route):
        (route.continue_ if route.request.post_data_json["type"] == "open" else route.abort)()

    server_only(page)
    page.route("**/api/coach", sort)


def by_utf16_file(page, text):
    choose_file(page, text.replace("\n", "\r\n").encode("utf-16"))


def by_drop(page, text):
    page.evaluate(HAND_OVER, ["drop", text])


def by_paste(page, text):
    page.evaluate(HAND_OVER, ["paste", text])


def by_text_box(page, text):
    page.get_by_role("button", name="Paste").click()
    page.get_by_role("textbox").fill(text)
    assert_accessible(page)
    page.get_by_role("button", name="Open").click()


def test_a_record_opens_however_it_is_handed_over(devices, server):
    page = open_library(devices, server, before=leave_ungraded)
    assert_accessible(page)
    for hand_over in (by_utf16_file, by_drop, by_paste, by_text_box):
        name = f"Zoë {hand_over.__name__}"
        record = json.loads(short_game([name, "Ben", "Cy", "Dee"]))
        hand_over(page, json.dumps(record, indent=1, ensure_ascii=False))
        expect(page.locator(".scoreboard-won")).to_contain_text(f"{name} Cy 5")
        page.go_back()
        expect(page.get_by_text("No finished games yet")).to_be_visible()


def test_names_titles_and_comments_stay_text(devices, server):
    markup = "<img src=x><b>!"
    record = json.loads(short_game([markup, "Ben", "Cy", "Dee"]))
    record["metadata"]["title"] = markup
    record["deals"][0]["phases"][0]["callAnnotations"] = {"0": [f"[!] {markup}"]}
    page = open_library(devices, server, before=leave_ungraded)
    choose_file(page, json.dumps(record))
    for place in (".scoreboard-title", ".scoreboard-won", ".replay-action", "blockquote"):
        expect(page.locator(place)).to_contain_text(markup)
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"\x89PNG<img src=x>", "JSON|text"), (short_game().replace('"Td"]', '"Ac"]', 1), "Deal 1")],
    ids=["not a record", "against the rules"],
)
def test_a_bad_file_is_refused_with_the_reason(devices, server, content, reason):
    page = open_library(devices, server)
    choose_file(page, content)
    expect(page.get_by_role("alert")).to_contain_text(re.compile(reason))
    assert_accessible(page)
    page.get_by_role("button", name="Choose another").click()
    expect(page.get_by_role("button", name="Choose a file")).to_be_visible()


def test_a_file_past_the_limit_is_refused_without_being_sent(devices, server):
    page = open_library(devices, server, before=leave_ungraded)
    choose_file(page, short_game().ljust(MAX_BYTES + 1))
    expect(page.get_by_role("alert")).to_contain_text("larger than 5 MB")
    assert not [address for address in devices.requests(page) if "/api/" in address]
    choose_file(page, short_game().ljust(MAX_BYTES))
    expect(page.locator(".scoreboard-won")).to_contain_text("Ana")


def test_a_game_from_the_history_is_exported_and_opens_as_the_same_game(devices, server):
    summary = finished_game(0)
    page = devices.phone(insecure(server, "/stats"), before=leave_ungraded)
    store(page, history=[summary])
    page.goto(insecure(server, "/review"))
    game = page.locator(".library-game")
    expect(game).to_contain_text("{}–{}".format(*summary["score"]))
    assert_accessible(page)
    game.click()
    hands = page.locator(".hand-list").inner_text()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export as EGN").click()
    assert download.value.suggested_filename.endswith(".egn")
    exported = download.value.path().read_bytes()
    assert exported.decode() == summary["egn"]

    page.get_by_role("button", name="Back", exact=True).click()
    choose_file(page, exported)
    expect(page.locator(".hand-list")).to_have_text(hands, use_inner_text=True)


def test_the_review_of_a_solo_game_survives_a_reload_and_leads_back(devices, server):
    solo = Solo(target=5).finish()
    page = open_solo(devices, insecure(server), before=leave_ungraded, save=solo.save)
    page.goto(insecure(server, "/solo?ended"))
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".hand-list li")).to_have_count(len(solo.game.hands))
    page.reload()
    expect(page.locator(".hand-list li")).to_have_count(len(solo.game.hands))
    page.get_by_role("button", name="Back", exact=True).click()
    expect(page.locator("[data-phase=game-over]")).to_be_visible()
