"""Tests here use the client as built in `src/euchre/static`, and are never `async`.

They share one browser and one server, which stop after the last test in this folder. A file that
needs other settings defines its own `server`, or gives Playwright's options in `LAUNCH`.

A device starts with empty storage, but may have the client's files in its cache. A test that takes
the server away is marked `uncached`, so that it notices a file that is fetched too late.
"""

from contextlib import ExitStack
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import mkdtemp

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import (
    NO_CHROMIUM,
    PATIENCE_MS,
    THRIFTY,
    Devices,
    find_chromium,
    launch,
)
from tests.support.game_night import GameNight
from tests.support.profiles import Profiles
from tests.support.server import Server

expect.set_options(timeout=PATIENCE_MS)

_running = ExitStack()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if is_here(item):
            item.add_marker(pytest.mark.browser)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Stops what is shared. Playwright's event loop would stop later `async` tests."""
    try:
        return (yield)
    finally:
        if not (nextitem and is_here(nextitem)):
            stop_shared()


def pytest_sessionfinish():
    """Stops what is shared when a run ends early."""
    stop_shared()


def is_here(item):
    return Path(__file__).parent in item.path.parents


def stop_shared():
    for shared in (playwright, shared_browser, shared_server, profiles_of):
        shared.cache_clear()
    _running.close()


@cache
def playwright():
    return _running.enter_context(sync_playwright())


@cache
def shared_browser(chromium):
    return _running.enter_context(launch(playwright(), chromium, THRIFTY))


@cache
def profiles_of(browser):
    return Profiles(browser)


@cache
def shared_server(folder):
    server = Server(mkdtemp(dir=folder), time_scale=0.02, grace_seconds=1)
    return _running.enter_context(server)


@pytest.fixture(scope="module")
def browser(request):
    chromium = find_chromium(playwright())
    if chromium is None:
        pytest.skip(NO_CHROMIUM)
    if not files("euchre").joinpath("static/index.html").is_file():
        pytest.fail("the client is not built: run `npm run build` in web/")
    if options := getattr(request.module, "LAUNCH", None):
        with launch(playwright(), chromium, THRIFTY, **options) as browser:
            yield browser
    else:
        yield shared_browser(chromium)


@pytest.fixture
def devices(browser, request):
    """Opens phones and TVs. A page error, CSP violation or foreign request fails the test."""
    profiles = None if request.node.get_closest_marker("uncached") else profiles_of(browser)
    devices = Devices(browser, painted=False, audible=False, profiles=profiles)
    yield devices
    devices.close()
    assert not devices.faults, "\n".join(devices.faults)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """A server whose bots hardly pause. It waits for `browser`, so that a skip starts nothing."""
    return shared_server(tmp_path_factory.getbasetemp())


@pytest.fixture
def night(devices, server):
    return GameNight(devices, server)
