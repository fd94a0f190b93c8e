from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.support.engines import ENGINES, NotInstalledError
from tests.support.server import Server
from tests.support.visitor import Visitor
from tests.support.wifi import Wifi


def pytest_generate_tests(metafunc):
    metafunc.parametrize("engine", metafunc.config.getoption("--engines").split(","))


@pytest.fixture
def hands():
    """The length of a game. One hand shows every phase."""
    return 1


@pytest.fixture
def options(request, hands):
    """The rules of each game."""
    return {} if request.config.getoption("--full-games") else {"hands": hands}


@pytest.fixture
def visit(engine, options, request, tmp_path):
    """Opens an address on a new device. An error in any page fails the test."""
    folder = request.config.getoption("--screenshots")
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    visitors = []

    def visit(name, size, address):
        driver = start()
        stack.callback(driver.quit)
        visitors.append(Visitor(driver, size, folder and folder / f"{engine}-{name}", options))
        visitors[-1].open(address)
        return visitors[-1]

    with ExitStack() as stack:
        try:
            start = stack.enter_context(ENGINES[engine](tmp_path))
        except NotInstalledError as error:
            pytest.skip(str(error))
        yield visit
        assert [fault for visitor in visitors for fault in visitor.faults()] == []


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
