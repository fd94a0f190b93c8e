"""A solo game on a phone. Here every move goes to the server."""

from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    insecure,
    make_move,
    offered_actions,
    play_until,
    recklessly,
    unfold,
    viewport,
)
from tests.support.device import (
    button,
    eventually,
    frozen,
    open_solo,
    server_only,
    shown_cards,
    stored_history,
    stored_save,
    thaw,
    wait_for_turn,
)
from tests.support.solo import (
    Solo,
    about_to_finish,
    at_turn_where,
    choosing_a_card,
    sitting_out,
    solo_where,
)


def phase(page, name):
    return page.locator(f"[data-phase={name}]")


def test_one_tap_from_home_plays_a_whole_game_with_what_was_chosen_last(devices, server):
    page = devices.phone(insecure(server), before=server_only)
    page.get_by_role("link", name="Play solo").click()
    wait_for_turn(page)
    setup = stored_save(page)["setup"]
    assert (setup["opponents"], setup["partner"]) == ("medium", "hard")
    assert_accessible(page)

    button(page, "Menu").click()
    button(page, "Quick").click()
    assert_accessible(page)
    button(page, "New game").click()
    page.get_by_role("group", name="Opponents").get_by_role("button", name="Easy").click()
    unfold(page, "House rules")
    button(page, "5").click()
    assert_accessible(page)
    button(page, "Deal").click()
    eventually(page, lambda: stored_save(page)["setup"]["opponents"] == "easy")

    play_until([page], choose=recklessly)
    assert_accessible(page)
    [finished] = stored_history(page)
    assert (finished["opponents"], finished["assisted"]) == ("easy", False)
    assert 5 <= max(finished["score"]) <= 8

    page.reload()
    expect(phase(page, "game-over")).to_be_visible()
    page.goto(insecure(server))
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)
    page.get_by_role("link", name="Play solo").click()
    wait_for_turn(page)
    setup = stored_save(page)["setup"]
    assert (setup["opponents"], setup["options"]["target"]) == ("easy", 5)
    assert stored_history(page) == [finished]


def test_rematch_starts_the_same_kind_of_game_afresh(devices, server):
    solo = Solo(opponents="easy", target=5)
    solo.until(lambda solo: max(solo.table["score"]) >= 5)
    page = open_solo(devices, insecure(server), save=solo.save)
    page.get_by_test_id("rematch").dblclick()
    wait_for_turn(page)
    save = stored_save(page)
    assert save["setup"] == solo.save["setup"]
    assert set(save["deals"]).isdisjoint(solo.save["deals"])
    assert len(stored_history(page)) == 1


def test_home_continues_a_game_and_asks_before_giving_it_up(devices, server):
    solo = solo_where(lambda solo: choosing_a_card(solo) and sum(solo.table["score"]) > 0)
    score = "{}\N{EN DASH}{}".format(*solo.table["score"])
    page = open_solo(devices, insecure(server), save=solo.save)
    wait_for_turn(page)
    page.goto(insecure(server))
    expect(page.get_by_role("link", name="Continue")).to_contain_text(score)
    page.get_by_role("link", name="Play solo").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"gives up your game at {score}")
    button(page, "Close").click()
    wait_for_turn(page)
    assert sorted(offered_actions(page)) == sorted(solo.offered)


def test_undo_brings_back_the_same_cards_and_marks_the_game(devices, server):
    solo = solo_where(choosing_a_card)
    page = open_solo(devices, insecure(server), save=solo.save, before=frozen)
    wait_for_turn(page)
    cards = shown_cards(page)
    make_move(page)
    button(page, "Undo").click()
    expect(page.get_by_text("now counts as assisted")).to_be_visible()
    wait_for_turn(page)
    assert shown_cards(page) == cards
    assert stored_save(page) == {**solo.save, "assisted": True}


def test_a_hint_marks_the_game(devices, server):
    page = open_solo(devices, insecure(server), save=solo_where(choosing_a_card).save)
    page.get_by_test_id("hint").click()
    expect(page.get_by_text("now counts as assisted")).to_be_visible()
    expect(page.get_by_test_id("advice")).to_be_visible()
    assert stored_save(page)["assisted"]


def test_sitting_out_can_be_skipped_and_then_all_the_cards_seen(devices, server):
    solo = solo_where(sitting_out)
    page = open_solo(devices, insecure(server), save=solo.save, before=frozen)
    button(page, "Skip to the result").click()
    button(page, "Show all cards").click()
    cards = page.get_by_role("dialog").locator("[data-card]")
    expect(cards).to_have_count(24)
    shown = cards.evaluate_all("(all) => all.map((card) => card.dataset.card)")
    assert set(shown[:5]) == set(solo.save["deals"][-1].split()[:5])
    assert len(set(shown)) == 24
    assert_accessible(page)


def test_the_game_waits_while_a_sheet_is_open(devices, server):
    solo = solo_where(lambda solo: solo.table["phase"] == "hand-over")
    page = open_solo(devices, insecure(server), save=solo.save, before=frozen)
    button(page, "Show all cards").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    thaw(page)
    page.wait_for_timeout(1000)  # Ten times the hurried pause after a hand.
    assert stored_save(page) == solo.save
    button(page, "Close").click()
    wait_for_turn(page)


def test_sure_tricks_play_themselves(devices, server):
    solo = about_to_finish()
    page = open_solo(devices, insecure(server), save=solo.save, before=frozen)
    expect(page.get_by_text("The rest are yours")).to_be_visible()
    assert offered_actions(page) == []
    button(page, "Menu").click()
    page.get_by_role("switch", name="Finish automatically").click()
    button(page, "Close").click()
    wait_for_turn(page)


def test_plain_http_explains_why_the_app_cannot_be_installed(devices, server):
    page = devices.phone(insecure(server))
    button(page, "Cannot install from here").click()
    expect(page.get_by_role("dialog")).to_contain_text("https")
    expect(page.get_by_test_id("offline-ready")).to_have_count(0)
    assert_accessible(page)
    assert not [address for address in devices.requests(page) if "pyodide" in address]


def test_a_win_counts_though_the_player_leaves_before_finish(devices, server):
    solo = at_turn_where(lambda game: game.play(game.legal_actions[0]).winner == 0, target=5)
    page = open_solo(devices, insecure(server), save=solo.save, before=frozen)
    make_move(page)
    eventually(page, lambda: stored_history(page))
    expect(button(page, "Undo")).to_be_disabled()
    page.goto(insecure(server))
    page.get_by_role("link", name="Play solo").click()
    expect(page.get_by_role("dialog")).to_contain_text("Deal")
    expect(page.get_by_role("dialog")).not_to_contain_text("will not count")
    button(page, "Deal").click()
    eventually(page, lambda: len(stored_save(page)["actions"]) == 1)
    [game] = stored_history(page)
    assert (game["won"], game["save"]["deals"]) == (True, solo.save["deals"])


def test_a_hint_that_never_arrives_does_not_mark_the_game(devices, server):
    solo = solo_where(choosing_a_card)
    page = open_solo(devices, insecure(server), save=solo.save, before=frozen)
    page.route("**/api/coach", lambda route: route.abort())
    page.get_by_test_id("hint").click()
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    make_move(page)
    eventually(page, lambda: stored_save(page)["actions"] != solo.save["actions"])
    assert not stored_save(page)["assisted"]


def test_undo_with_no_connection_says_so_and_is_not_saved_up(devices, server):
    solo = solo_where(lambda solo: choosing_a_card(solo) and solo.table["hand"]["number"] == 2)
    page = open_solo(devices, insecure(server), save=solo.save, before=frozen)
    wait_for_turn(page)
    page.route("**/api/solo", lambda route: route.abort())
    for _ in range(3):
        with page.expect_event("requestfailed"):
            button(page, "Undo").click()
        expect(page.get_by_text("nothing was taken back")).to_be_visible()
    page.unroute("**/api/solo")
    action = make_move(page)
    eventually(page, lambda: stored_save(page) != solo.save)
    assert stored_save(page)["actions"][-1] == [*solo.save["actions"][-1], action]


def test_deal_stays_in_view_and_closing_the_sheet_keeps_the_choices(devices, server):
    page = open_solo(devices, insecure(server), save=solo_where(choosing_a_card).save)
    page.set_viewport_size(viewport((360, 640)))
    button(page, "Menu").click()
    button(page, "New game").click()
    unfold(page, "House rules")
    expect(button(page, "Deal")).to_be_in_viewport(ratio=1)
    button(page, "5").click()
    button(page, "Close").click()
    expect(page.get_by_text("kept for your next new game")).to_be_visible()
    button(page, "Menu").click()
    button(page, "New game").click()
    button(page, "Deal").click()
    eventually(page, lambda: stored_save(page)["setup"]["options"].get("target") == 5)
