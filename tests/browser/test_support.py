"""The checks that every other browser test leans on can really fail."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from tests.support.browser import Devices, assert_accessible, insecure, secure
from tests.support.profiles import Profiles

PAGE = b'<!doctype html><html lang="en"><title>Hi</title><main><h1>Hi</h1></main>'

LEAVE_TRACES = """async () => {
  localStorage.trace = sessionStorage.trace = document.cookie = "trace=1";
  addEventListener("pagehide", () => { localStorage.late = 1 });
  await new Promise((opened) => { indexedDB.open("trace").onsuccess = opened });
}"""
TRACES = """async () => [
  { ...localStorage, ...sessionStorage }, document.cookie, await indexedDB.databases(),
  window.scripted ?? null, navigator.onLine, new Date().getFullYear() > 1970, innerWidth,
]"""


class StrictPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Security-Policy", "script-src 'self'")
        self.end_headers()
        self.wfile.write(PAGE)


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), StrictPage) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield SimpleNamespace(port=server.server_port)
        server.shutdown()


def test_only_localhost_is_a_secure_origin(devices, site):
    assert devices.phone(secure(site)).evaluate("isSecureContext")
    assert not devices.phone(insecure(site)).evaluate("isSecureContext")


@pytest.mark.parametrize(
    ("change", "is_lent_again"),
    [
        (lambda context: context.add_init_script("window.scripted = true"), True),
        (lambda context: context.set_offline(True), False),
        (lambda context: context.clock.set_fixed_time(0), False),
    ],
    ids=["a script", "offline", "a clock"],
)
def test_a_device_has_nothing_of_an_earlier_tests(browser, site, change, is_lent_again):
    profiles = Profiles(browser)
    earlier, later = (Devices(browser, profiles=profiles) for _ in range(2))
    first = earlier.tv(insecure(site), (700, 500))
    first.evaluate(LEAVE_TRACES)
    change(first.context)
    earlier.close()
    second = later.tv(insecure(site), (800, 500))
    assert second.evaluate(TRACES) == [{}, "", [], None, True, True, 800]
    assert (second.context is first.context) == is_lent_again
    assert earlier.requests(first).count(insecure(site, "/")) == 1
    second.context.close()


def test_errors_violations_and_foreign_requests_are_noticed(devices, site):
    page = devices.tv(insecure(site))
    with page.expect_console_message(lambda message: message.text.startswith("CSP")):
        page.evaluate("document.head.appendChild(document.createElement('script')).text = '1'")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('boom') })")
    page.evaluate("(url) => fetch(url, { mode: 'no-cors' })", secure(site))
    for fault in ("CSP violation", "boom", "request to another host"):
        assert fault in "\n".join(devices.faults)
    page.close()
    devices.faults.clear()


def test_axe_finds_faint_words_though_the_page_is_not_painted(devices, site):
    page = devices.tv(insecure(site))
    page.evaluate("document.querySelector('h1').style.color = '#eee'")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)


def test_axe_finds_a_button_with_no_name(devices, site):
    page = devices.tv(insecure(site))
    assert_accessible(page)
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
