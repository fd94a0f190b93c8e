"""The statistics page, and exporting and importing what a device has stored."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, insecure, offered_actions, secure
from tests.support.device import (
    button,
    choose_file,
    export,
    open_solo,
    server_only,
    store,
    stored_game,
    stored_history,
    wait_for_turn,
)
from tests.support.solo import choosing_a_card, finished_game, solo_where

SOLO = solo_where(choosing_a_card)


@pytest.fixture(scope="module")
def history():
    results = zip("WWWLWW", ["easy", "hard", "hard", "hard", "hard", "easy"], strict=True)
    return [
        finished_game(seed, won=result == "W", opponents=level, assisted=seed == 2)
        for seed, (result, level) in enumerate(results)
    ]


@pytest.fixture
def stats(devices, server):
    return devices.phone(insecure(server, "/stats"), before=server_only)


def backup(**contents):
    """An export, as a program that knows the checksum would write it."""
    contents = {"game": None, "history": [], "preferences": {}, **contents}
    # JavaScript writes 5.0 as 5.
    contents = json.loads(
        json.dumps(contents), parse_float=lambda n: json.loads(n.removesuffix(".0"))
    )
    text = json.dumps(contents, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    seal = 0x811C9DC5
    for character in text:
        seal = (seal ^ ord(character)) * 0x01000193 % 2**32
    file = {"format": "euchre-backup", "version": 1, "checksum": f"{seal:08x}"}
    return json.dumps({**file, "contents": contents}, indent=2)


def test_figures_are_given_by_level(stats, history):
    expect(stats.get_by_text("No finished games yet")).to_be_visible()
    assert_accessible(stats)
    store(stats, history=history)
    stats.reload()
    tiles = stats.locator("[data-part=totals] dd")

    def expect_tiles(games, *figures):
        hands = sum(game["facts"]["hands"] for game in games)
        expect(tiles).to_have_text([str(figure) for figure in (len(games), *figures, hands)])

    expect_tiles(history, 5, "83%", 2, 3)
    calls = sum(game["facts"]["calls"] for game in history)
    euchred = sum(game["facts"]["calls_euchred"] for game in history)
    jacks = sum(game["facts"]["dealt"]["jacks"]["count"] for game in history)
    rows = stats.locator("[data-part=rates] > div")
    expect(rows.filter(has_text="Calls made")).to_contain_text(f"{calls - euchred} of {calls}")
    expect(rows.filter(has_text="Jacks")).to_contain_text(f"{jacks}, fair is")
    assert_accessible(stats)

    button(stats, "Hard").click()
    expect_tiles(history[1:5], 3, "75%", 1, 2)
    stats.get_by_role("switch", name="Count assisted games").click()
    expect_tiles([history[1], *history[3:5]], 2, "67%", 1, 1)
    stats.get_by_role("link", name="Puzzles").click()
    stats.get_by_role("link", name="Back").click()
    expect_tiles([history[1], *history[3:5]], 2, "67%", 1, 1)
    stats.get_by_role("listitem").last.get_by_role("button").first.click()
    expect(tiles).to_have_count(0)
    stats.go_back()
    expect_tiles([history[1], *history[3:5]], 2, "67%", 1, 1)
    button(stats, "Medium").click()
    expect(stats.get_by_text("No finished games to count")).to_be_visible()


def test_an_export_moves_everything_but_secrets_to_another_device(devices, stats, server, history):
    page = open_solo(devices, insecure(server), save=SOLO.save, history=history)
    button(page, "Menu").click()
    button(page, "Relaxed").click()
    page.get_by_role("switch", name="Four-colour deck").click()
    page.evaluate("() => localStorage.setItem('euchre.tokens', '{\"value\": \"a secret\"}')")
    page.get_by_role("link", name="Statistics").click()
    exported = export(page).path().read_text(encoding="utf-8")
    assert "a secret" not in exported
    own = finished_game(9)
    store(stats, history=[history[0], own])
    choose_file(stats, exported.encode())
    dialog = stats.get_by_role("dialog")
    expect(dialog).to_contain_text("Adds 5 finished games")
    expect(dialog).to_contain_text("Brings a game in progress")
    assert_accessible(stats)
    button(dialog, "Import").click()
    expect(stats.locator("[data-part=totals] dd").first).to_have_text("7")
    assert stored_history(stats) == [*history, own]

    choose_file(stats, exported.encode())
    expect(dialog).to_contain_text("Skips 6 games")
    stats.goto(insecure(server))
    stats.get_by_role("link", name="Continue").click()
    wait_for_turn(stats)
    assert sorted(offered_actions(stats)) == sorted(SOLO.offered)
    expect(stats.locator("html.four-colour")).to_be_attached()
    button(stats, "Menu").click()
    expect(button(stats, "Relaxed")).to_have_attribute("aria-pressed", "true")


def test_an_export_opens_in_any_encoding_and_at_any_size(stats, history, tmp_path):
    text, file = backup(history=history[:2]), tmp_path / "euchre.json"
    for content in (text.replace("\n", "\r\n").encode("utf-16"), text.encode().ljust(101 * 2**20)):
        file.write_bytes(content)
        stats.locator("input[type=file]").set_input_files(file)
        expect(stats.get_by_role("dialog")).to_contain_text("Adds 2 finished games")
        button(stats, "Cancel").click()
        expect(stats.get_by_role("dialog")).to_have_count(0)
    assert stored_history(stats) == []


def test_a_wrong_or_damaged_file_is_refused_with_the_reason(stats, history, tmp_path):
    """The client's own tests have the other reasons."""
    file = tmp_path / "euchre.json"
    unplayable = backup(
        game={"id": "x", "save": {**SOLO.save, "deals": []}},
        history=history[:1],
        preferences={"solo": {"version": 1, "value": SOLO.save["setup"]}},
    )
    for content, reason in [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not exported from Euchre"),
        (unplayable.encode(), "game is damaged"),
        # If it were read whole, it would be called empty.
        (b" " * 11 * 2**20, "not exported from Euchre"),
    ]:
        file.write_bytes(content)
        stats.locator("input[type=file]").set_input_files(file)
        expect(stats.get_by_role("alert")).to_contain_text(reason)
        expect(stats.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert_accessible(stats)
    assert (stored_game(stats), stored_history(stats)) == (None, [])
    assert stats.evaluate("() => localStorage.getItem('euchre.solo')") is None


def test_safari_is_told_of_its_seven_days_and_the_way_out(stats, devices, server):
    expect(stats.get_by_text("short of space")).to_be_visible()
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5) AppleWebKit/605.1.15 Safari/604.1"
    page = devices.phone(secure(server), before=server_only, user_agent=iphone)
    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_text("seven days")).to_be_visible()
    expect(page.get_by_text("storage of its own")).to_contain_text("Export here")
    assert_accessible(page)
    button(page, "How to install").click()
    expect(page.get_by_role("dialog", name="Install")).to_be_visible()
