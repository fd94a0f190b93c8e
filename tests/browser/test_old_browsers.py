"""A browser that lacks any one thing that Pyodide needs is told so, and plays through a server."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import make_move, secure
from tests.support.device import button, hurry, wait_for_turn

TOO_OLD = "This browser is too old for offline play"
WITHOUT = {
    "exceptions": "delete WebAssembly.Tag",
    "module-workers": "window.Worker = class extends Worker { constructor(url) { super(url) } }",
    "2023": "window.FormData = class extends FormData { constructor(form) { super(form) } }",
}


def told_so(devices, server, feature):
    def age(page):
        hurry(page)
        page.context.add_init_script(WITHOUT[feature])

    page = devices.phone(secure(server), before=age)
    expect(button(page, TOO_OLD)).to_be_visible()
    return page


@pytest.mark.parametrize("feature", ["exceptions", "2023"])
def test_one_missing_feature_is_enough(devices, server, feature):
    told_so(devices, server, feature)


def test_it_is_told_why_downloads_no_runtime_and_plays_solo(devices, server):
    page = told_so(devices, server, "module-workers")
    button(page, TOO_OLD).click()
    expect(page.get_by_role("dialog")).to_contain_text("Firefox 114")
    button(page, "Close").click()
    page.get_by_role("link", name="Play solo").click()
    make_move(page)
    wait_for_turn(page)
    assert not [address for address in devices.requests(page) if "pyodide" in address]
