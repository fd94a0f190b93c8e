"""The saved game, against a killed app, a second tab, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    insecure,
    make_move,
    offered_actions,
    play_until,
    secure,
)
from tests.support.device import (
    button,
    cold_start,
    eventually,
    export,
    frozen,
    open_solo,
    server_only,
    shown_cards,
    store,
    stored_game,
    stored_history,
    stored_save,
    wait_for_turn,
)
from tests.support.solo import Solo, at_nine_all, choosing_a_card, finished_game, solo_where

HISTORY = [finished_game(1), finished_game(2)]
CHOOSING = solo_where(choosing_a_card)

# Chromium is slow to notice a lowered quota, so this ends each write as a full disk does.
FILL_STORAGE = """() => {
  const { put } = IDBObjectStore.prototype;
  window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
}"""
NOTE_CONNECTION = """{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    window.connection = this;
    return transaction.apply(this, given);
  };
}"""
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "caches"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied for this document.", "SecurityError"); },
  });
}"""


def games_counted(page):
    return page.locator("[data-part=totals] dd").first


def test_killed_while_the_dealer_holds_six_cards(devices, server):
    solo = solo_where(lambda solo: solo.table["hand"]["dealer"] == 0 and "order" in solo.offered)
    page = open_solo(devices, insecure(server), save=solo.save)
    make_move(page, "order")
    page.wait_for_selector("[data-phase=discard] [data-action]")
    cards, offered = shown_cards(page), offered_actions(page)
    assert len(cards) == 6

    asked = len(devices.requests(page))
    page = cold_start(page, insecure(server, "/solo"))
    page.wait_for_selector("[data-phase=discard] [data-action]")
    expect(page.get_by_text("Discard one card", exact=True)).to_be_visible()
    assert (shown_cards(page), offered_actions(page)) == (cards, offered)
    assert not [address for address in devices.requests(page)[asked:] if "/api/" in address]


def test_two_tabs_play_one_game(devices, server):
    first = open_solo(devices, insecure(server), save=CHOOSING.save)
    second = first.context.new_page()
    second.goto(first.url)
    for mover, other in [(first, second), (second, first)]:
        wait_for_turn(mover)
        actions = stored_save(mover)["actions"]
        action = make_move(mover)
        hand, place = len(actions) - 1, len(actions[-1])
        eventually(mover, lambda: stored_save(mover)["actions"] != actions)  # noqa: B023
        wait_for_turn(mover)
        eventually(other, lambda: offered_actions(first) == offered_actions(second) != [])
        assert stored_save(other)["actions"][hand][: place + 1] == [*actions[-1], action]
    assert shown_cards(first) == shown_cards(second)


def test_a_tab_that_missed_a_move_does_not_overwrite_it(devices, server):
    first = open_solo(devices, insecure(server), save=CHOOSING.save, before=frozen)
    deaf = first.context.new_page()
    deaf.add_init_script("delete window.BroadcastChannel")
    deaf.goto(first.url)
    wait_for_turn(deaf)
    played, other = CHOOSING.offered[:2]
    make_move(first, played)
    eventually(first, lambda: stored_save(first) != CHOOSING.save)
    kept = stored_game(first)

    make_move(deaf, other)
    eventually(deaf, lambda: played not in shown_cards(deaf))
    assert other in shown_cards(deaf)
    assert stored_game(deaf) == kept


def test_full_storage_says_so_keeps_what_it_has_and_catches_up(devices, server):
    solo = at_nine_all()
    page = open_solo(devices, insecure(server), save=solo.save, history=HISTORY)
    page.evaluate(FILL_STORAGE)
    play_until([page])
    expect(page.get_by_role("alert")).to_contain_text("storage is full or blocked")
    assert_accessible(page)
    assert (stored_save(page), stored_history(page)) == (solo.save, HISTORY)

    page.evaluate("() => makeRoom()")
    page.get_by_test_id("rematch").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert len(stored_history(page)) == 3


def test_a_connection_that_is_dropped_with_no_event_is_opened_again(devices, server):
    page = open_solo(devices, insecure(server), save=CHOOSING.save, before=frozen)
    page.add_init_script(NOTE_CONNECTION)
    page.reload()
    wait_for_turn(page)
    page.evaluate("() => connection.close()")
    make_move(page)
    eventually(page, lambda: stored_save(page) != CHOOSING.save)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_blocked_storage_says_so_and_still_plays(devices, server):
    def block(page):
        server_only(page)
        page.add_init_script(BLOCK_STORAGE)

    page = devices.phone(insecure(server, "/solo"), before=block)
    expect(page.get_by_role("alert")).to_contain_text("storage is full or blocked")
    make_move(page)
    wait_for_turn(page)
    cards = shown_cards(page)
    button(page, "Menu").click()
    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_text("No finished games yet")).to_be_visible()
    page.go_back()
    wait_for_turn(page)
    assert shown_cards(page) == cards


@pytest.mark.parametrize(
    "stored",
    [{"record": "garbage"}, {"save": {**CHOOSING.save, "actions": [["JH", "JH"]]}}],
    ids=["not a record", "impossible moves"],
)
def test_a_damaged_save_is_set_aside_and_the_rest_kept(devices, server, stored):
    history = [*HISTORY, {"id": "damaged too", "facts": 7}]
    page = open_solo(devices, insecure(server), history=history, **stored)
    expect(page.get_by_text("save was damaged")).to_be_visible()
    make_move(page)
    page.goto(insecure(server, "/stats"))
    expect(games_counted(page)).to_have_text("2")
    assert len(json.loads(export(page).path().read_bytes())["contents"]["unreadable"]) == 2


def test_a_damaged_view_is_drawn_again_from_the_save(devices, server):
    page = open_solo(devices, insecure(server), save=CHOOSING.save, before=frozen)
    make_move(page)
    eventually(page, lambda: stored_save(page) != CHOOSING.save)
    record = stored_game(page)
    cards = [held["card"] for held in record["state"]["view"]["you"]["cards"]]
    record["state"]["view"]["you"]["cards"] = None
    page.goto(insecure(server, "/stats"))
    store(page, record=record)
    page.goto(insecure(server, "/solo"))
    eventually(page, lambda: shown_cards(page) == cards)


def test_a_save_from_a_newer_release_is_left_alone(devices, server):
    save = {**Solo().save, "version": 99}
    page = open_solo(devices, insecure(server), save=save)
    expect(page.get_by_role("alert")).to_contain_text("newer release")
    assert stored_save(page) == save

    button(page, "New game").click()
    page.wait_for_selector("[data-phase]")
    page.goto(insecure(server, "/stats"))
    [set_aside] = json.loads(export(page).path().read_bytes())["contents"]["unreadable"]
    assert set_aside["state"]["save"] == save


def test_the_first_move_asks_for_persistent_storage(devices, server):
    def listen(page):
        server_only(page)
        page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")

    page = open_solo(devices, secure(server), save=CHOOSING.save, before=listen)
    wait_for_turn(page)
    assert page.evaluate("() => window.asked") is None
    make_move(page)
    assert page.evaluate("() => window.asked")


def test_home_offers_only_the_game_that_storage_holds(devices, server):
    solo = at_nine_all()
    page = open_solo(devices, insecure(server), record={"id": "a", "state": solo.state})
    offer = page.get_by_role("link", name="Continue")
    page.evaluate(FILL_STORAGE)
    play_until([page])
    page.get_by_test_id("rematch").click()
    wait_for_turn(page)
    page.goto(insecure(server))
    expect(offer).to_contain_text("9\N{EN DASH}9")

    storage = page.context.new_cdp_session(page)
    storage.send(
        "Storage.clearDataForOrigin", {"origin": insecure(server), "storageTypes": "indexeddb"}
    )
    page.reload()
    expect(page.get_by_role("link", name="Play solo")).to_have_attribute("href", "/solo")
    expect(offer).to_have_count(0)
