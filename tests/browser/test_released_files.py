"""What each release kept on a device, or exported from one, still opens in the browser."""

import json

from playwright.sync_api import expect

from tests.support.browser import (
    insecure,
    make_move,
    offered_actions,
    play_until,
    recklessly,
    unfold,
)
from tests.support.device import (
    button,
    choose_file,
    export,
    open_solo,
    server_only,
    shown_cards,
    store,
    store_old_tournaments,
    stored_game,
    stored_history,
    wait_for_turn,
)
from tests.support.releases import read, releases_with
from tests.support.solo import last_turn_of


def released_game(release):
    return read(release / "solo-save.json")


def expect_the_stored_prompt(page, release):
    cards = released_game(release)["state"]["view"]["you"]["cards"]
    wait_for_turn(page)
    assert set(offered_actions(page)) == {card["action"] for card in cards if card["action"]}


@releases_with("v*/solo-save.json")
def test_a_game_on_the_device_resumes(release, devices, server):
    page = open_solo(devices, insecure(server), record=released_game(release))
    expect_the_stored_prompt(page, release)
    make_move(page)
    wait_for_turn(page)


@releases_with("v*/export.json")
def test_an_export_brings_its_statistics_settings_and_game(release, devices, server):
    page = devices.phone(insecure(server, "/stats"), before=server_only)
    page.locator("input[type=file]").set_input_files(release / "export.json")
    button(page.get_by_role("dialog"), "Import").click()
    expect(page.locator("[data-part=totals] dd").first).to_have_text("3")
    was_graded = "practice" in read(release / "export.json")["contents"]
    expect(page.get_by_text("by the earlier coach")).to_have_count(int(was_graded))
    expect(page.locator("[data-part=trend]")).to_have_count(0)
    then, now = (read(file)["contents"] for file in (release / "export.json", export(page).path()))
    assert now["practice"] == then.get("practice", [])

    page.goto(insecure(server, "/solo"))
    expect_the_stored_prompt(page, release)
    expect(page.locator("html.four-colour")).to_be_attached()
    make_move(page)

    # Python plays the middle of the game, and the page its end.
    page.goto(insecure(server, "/stats"))
    imported = stored_game(page)
    store(page, record={**imported, "state": {"save": last_turn_of(imported["state"]["save"])}})
    page.goto(insecure(server, "/solo"))
    play_until([page], choose=recklessly)
    assert len(stored_history(page)) == 4


@releases_with("v*/local-storage.json")
def test_what_a_device_remembered_is_still_used(release, devices, server):
    stored = read(release / "local-storage.json")
    page = devices.phone(insecure(server, "/healthz"), before=server_only)
    page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)

    page.goto(insecure(server, "/learn"))
    expect(page.get_by_test_id("teacher")).to_contain_text("you must follow with a heart")
    expect(page.locator("html.four-colour")).to_be_attached()
    page.goto(insecure(server, "/join"))
    expect(page.get_by_test_id("name")).to_have_value("Zoë")
    with page.expect_request("**/api/rooms") as asked:
        page.goto(insecure(server, "/host"))
    assert asked.value.post_data_json["token"] == json.loads(stored["euchre.token"])["value"]

    page.goto(insecure(server, "/solo"))
    button(page, "Menu").tap()
    button(page, "New game").tap()
    unfold(page, "House rules")
    sets = page.get_by_role("group", name="Sets of rules")
    expect(sets.get_by_role("button", name="Zoë & Co")).to_have_attribute("aria-pressed", "true")


@releases_with("v*/links.json")
def test_links_in_peoples_messages_still_lead_to_their_rules_and_cards(release, devices, server):
    links = read(release / "links.json")
    page = devices.phone(insecure(server, links["rules"]), before=server_only)
    button(page, "Keep these rules").tap()
    kept = page.wait_for_function("() => localStorage['euchre.rules']")
    (then,) = json.loads(read(release / "local-storage.json")["euchre.rules"])["value"]
    (now,) = json.loads(kept.json_value())["value"]
    assert now["name"] == then["name"]
    assert then["options"].items() <= now["options"].items()

    practice = read(release / "export.json")["contents"]["practice"]
    (day,) = (record for record in practice if "finished" in record)
    page.goto(insecure(server, links["challenge"]))
    page.get_by_test_id("start").click()
    wait_for_turn(page)
    assert set(shown_cards(page)) == set(day["save"]["deals"][0].split()[:5])


@releases_with("v*/nights.json")
def test_a_tournament_on_the_device_is_offered_and_exported_with_its_scores(
    release, devices, server
):
    page = devices.tv(insecure(server, "/healthz"), before=server_only)
    store_old_tournaments(page, read(release / "nights.json"))
    page.goto(insecure(server, "/stats"))
    other = devices.tv(insecure(server, "/stats"), before=server_only)
    choose_file(other, export(page).path().read_bytes())
    expect(other.get_by_role("dialog")).to_contain_text("Brings 1 tournament")
    button(other.get_by_role("dialog"), "Import").click()
    expect(other.get_by_text("Imported")).to_be_visible()

    for device in (page, other):
        device.goto(insecure(server, "/tournament"))
        device.get_by_role("link", name="Continue").click()
        expect(device.locator("[data-standing][data-points='8']")).to_have_count(2)
        expect(device.locator("[data-table='1']")).to_contain_text("Finished")
