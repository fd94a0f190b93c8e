"""A room's link lasts, until its host deletes it."""

from playwright.sync_api import expect

from tests.support.browser import insecure, scroll_to
from tests.support.databases import sql
from tests.support.game_night import GameNight, button, choose_from_menu, give_name, place
from tests.support.screens import Inspector
from tests.support.server import Server
from tests.support.sockets import make_room

SMALL = (320, 568)


def test_an_old_link_opens_its_own_room_until_the_host_deletes_it(devices, tmp_path):
    with Server(tmp_path, time_scale=1000) as server:
        night = GameNight(devices, server)
        tv = night.host()
        link = night.guest("Ana").url
        # Its code passes to a stranger's room, on a server that has no other short code left.
        strangers = [make_room(server).json() for _ in range(10)]
        server.stop()
        give = "UPDATE rooms SET former_codes = code, code = coalesce(?, id) WHERE code = ?"
        sql(server.database, give, None, night.code)
        sql(server.database, give, night.code, strangers[-1]["code"])
        server.start()

        shown = tv.locator("[data-room-code]")
        expect(shown).not_to_have_attribute("data-room-code", night.code)
        assert len(shown.get_attribute("data-room-code")) == 5
        assert Inspector(tv).find("page", {}) == []
        scanning = devices.phone(link, SMALL)
        expect(scanning.get_by_text("is at the table")).to_be_visible()
        assert Inspector(scanning).find("page", {}) == []
        pasting = devices.phone(insecure(server, "/join"))
        pasting.get_by_label("Room code").fill(f"Come and play {link}.")
        give_name(pasting, "Ben")
        expect(place(tv, 1)).to_contain_text("Ben")

        button(tv, "Options").click()
        scroll_to(button(tv, "Delete this room")).click()
        button(tv, "Keep it").click()
        button(tv, "Delete this room").click()
        button(tv, "Delete for good").click()
        expect(tv.get_by_text("The room has been deleted.")).to_be_visible()
        expect(tv.get_by_role("link", name="Continue")).to_have_count(0)
        expect(pasting.get_by_role("alert")).to_contain_text("That room has been deleted")


def test_a_host_deletes_a_tournament(night):
    host = night.devices.phone(insecure(night.server, "/tournament"), SMALL)
    host.get_by_test_id("create").click()
    host.wait_for_url("**/tv/*room=tournament:*")
    link = host.url
    choose_from_menu(host, "Delete this tournament")
    button(host, "Delete for good").click()
    expect(host.get_by_text("The tournament has been deleted.")).to_be_visible()
    host.goto(link)
    expect(host.get_by_role("alert")).to_contain_text("has been deleted")
