from contextlib import ExitStack
from functools import cache
from types import SimpleNamespace

import pytest

from tests.support.engines import ENGINES, NotInstalledError
from tests.support.server import Server
from tests.support.visitor import Visitor
from tests.support.wifi import Wifi


def pytest_generate_tests(metafunc):
    engines = metafunc.config.getoption("--engines").split(",")
    metafunc.parametrize("engine", engines, scope="module")


@pytest.fixture(scope="module")
def nth_browser(engine, tmp_path_factory):
    """Gives an engine's first, second or third browser, which cost seconds each to start.

    The tests share them. Each test's server has a port of its own, so its storage begins empty.
    """
    with ExitStack() as stack:
        try:
            start = stack.enter_context(ENGINES[engine](tmp_path_factory.mktemp(engine)))
        except NotInstalledError as error:
            pytest.skip(str(error))

        @cache
        def nth_browser(number):
            driver = start()
            stack.callback(driver.quit)
            return driver

        yield nth_browser


@pytest.fixture
def hands():
    """The length of a game. One hand shows every phase."""
    return 1


@pytest.fixture
def options(request, hands):
    """The rules of each game."""
    return {} if request.config.getoption("--full-games") else {"hands": hands}


@pytest.fixture
def visit(engine, nth_browser, options, request):
    """Opens an address on a new device. An error in any page fails the test."""
    folder = request.config.getoption("--screenshots")
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    visitors = []

    def visit(name, size, address):
        driver = nth_browser(len(visitors))
        visitors.append(Visitor(driver, size, folder and folder / f"{engine}-{name}", options))
        visitors[-1].open(address)
        return visitors[-1]

    yield visit
    faults = [fault for visitor in visitors for fault in visitor.faults()]
    for visitor in visitors:
        visitor.driver.get("about:blank")
    assert faults == []


@pytest.fixture
def server(visit, request, tmp_path):
    """It has a `port`, and can `stop`. It waits for `visit`, so that a skip starts nothing."""
    port = request.config.getoption("--server-port")
    with RunningServer(port) if port else Server(tmp_path, time_scale=0.02) as server:
        yield server


class RunningServer(Wifi):
    """Somebody else's server is not ours to stop, so the way to it is cut instead."""

    def __init__(self, port):
        super().__init__(SimpleNamespace(port=port))

    def stop(self):
        self.__exit__()
