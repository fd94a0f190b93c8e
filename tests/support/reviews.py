"""Opens game records on the review page."""

from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS, PHONE, insecure
from tests.support.device import server_only


def open_library(devices, server, size=PHONE, before=server_only):
    page = devices.open(insecure(server, "/review"), size, before=before)
    expect(page.get_by_text("No finished games yet")).to_be_visible()
    return page


def choose_file(page, content):
    content = content.encode() if isinstance(content, str) else content
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": "game.egn", "mimeType": "text/plain", "buffer": content})


def finish_grading(page):
    """A game is many decisions, so it is given many times the usual patience."""
    expect(page.locator("[data-grading=done]")).to_be_attached(timeout=10 * PATIENCE_MS)


def cards_in(locator):
    return locator.locator("[data-card]").evaluate_all("(all) => all.map((c) => c.dataset.card)")
