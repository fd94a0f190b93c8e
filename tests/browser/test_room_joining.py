"""Codes and names, as people really type them."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.phone_weight import MOST_BYTES, bytes_before_playing
from tests.support.browser import insecure
from tests.support.game_night import GameNight, button, expect_phase, give_name, place
from tests.support.moments import AWKWARD_NAMES
from tests.support.server import Server
from tests.support.tables import Evening


@pytest.mark.parametrize("typed", [" {lower} ", "Come and play http://cards.test:80/j/{code}?x=1"])
def test_a_code_joins_however_it_is_typed(night, devices, typed):
    night.resume(Evening())
    phone = devices.phone(insecure(night.server, "/join"))
    phone.get_by_label("Room code").fill(typed.format(code=night.code, lower=night.code.lower()))
    give_name(phone, "Ana")
    expect(place(phone, 0)).to_contain_text("Ana")
    expect(phone).to_have_url(re.compile(rf"/j/{night.code}\?room=\w+$"))
    assert len([url for url in devices.requests(phone) if url.endswith("/ws")]) == 1


def test_a_link_that_a_chat_app_ran_into_the_message_still_leads_to_the_room(night, devices):
    night.resume(Evening())
    phone = devices.phone(insecure(night.server, f"/j/{night.code}%20Come%20and%20play."))
    give_name(phone, "Ana")
    expect(place(phone, 0)).to_contain_text("Ana")


def test_a_wrong_code_gets_a_sentence_and_another_try(night, devices):
    night.resume(Evening())
    phone = devices.phone(insecure(night.server, "/j/aaaa"))
    expect(phone.get_by_role("alert")).to_contain_text("There is no room AAAA. Check the code")
    phone.get_by_role("link", name="Enter a code").click()
    code = phone.get_by_label("Room code")
    for typed, sentence in (("abc", "four letters"), ("eeee", "There is no room EEEE")):
        code.fill(typed)
        give_name(phone, "Ana")
        expect(code).to_have_accessible_description(re.compile(sentence))
    code.fill(night.code)
    phone.get_by_test_id("join").click()
    expect(place(phone, 0)).to_contain_text("Ana")


def test_a_name_is_shown_as_text_or_refused_with_the_reason(night):
    tv = night.host()
    night.guest("Ben")
    phone = night.scan()
    for name, reason in (("  ", "Type a name"), ("ben", "has that name"), ("x" * 500, "up to 24")):
        give_name(phone, name)
        if name == "ben":
            button(phone, "No, I am somebody else").click()
        expect(phone.get_by_test_id("name")).to_have_accessible_description(re.compile(reason))

    give_name(phone, "<b>Zoë</b>")
    expect(place(tv, 1)).to_contain_text("<b>Zoë</b>")
    size = place(tv, 1).bounding_box()
    for name in AWKWARD_NAMES:
        place(phone, 1).click()
        button(phone, "Change my name").click()
        give_name(phone, name)
        expect(place(tv, 1)).to_contain_text(name)
        assert place(tv, 1).bounding_box() == size


def test_a_phone_remembers_its_name_and_offers_to_continue(night):
    night.resume(Evening())
    ana = night.guest("Ana")
    ana.goto(insecure(night.server))
    ana.get_by_role("link", name="Continue").click()
    expect(place(ana, 0)).to_contain_text("You")

    night.resume(Evening())
    ana.goto(insecure(night.server, f"/j/{night.code}"))
    expect(ana.get_by_test_id("name")).to_have_value("Ana")


def test_continue_never_leads_to_a_strangers_room_with_the_same_code(night):
    night.resume(Evening())
    ana = night.guest("Ana")
    older_room = json.dumps({"version": 1, "value": {"code": night.code, "id": "expired"}})
    ana.evaluate("(room) => localStorage.setItem('euchre.room', room)", older_room)
    ana.goto(insecure(night.server))
    ana.get_by_role("link", name="Continue").click()
    expect(ana.get_by_role("heading", name="No such room")).to_be_visible()
    ana.get_by_role("link", name="Home").click()
    expect(ana.get_by_role("link", name="Play solo")).to_be_visible()
    expect(ana.get_by_role("link", name="Continue")).to_have_count(0)


def test_a_phone_with_storage_blocked_can_still_join(night):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"
    night.resume(Evening())
    expect_phase(night.guest("Ana", before=lambda page: page.add_init_script(block)), "lobby")


def test_a_browser_too_old_for_the_page_is_told_so(night):
    night.resume(Evening())
    # Such a browser skips a module script, as one with scripts off does.
    phone = night.scan(java_script_enabled=False)
    expect(phone.get_by_text("this browser is too old")).to_be_visible()


def test_the_longer_way_in_stays_within_a_phones_download_budget(devices, tmp_path):
    # Its clocks are stopped, or a slow machine would count the news that somebody is slow or away.
    with Server(tmp_path, time_scale=1000, grace_seconds=1000) as server:
        assert bytes_before_playing(GameNight(devices, server), scanning=False) <= MOST_BYTES
