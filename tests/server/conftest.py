"""Servers for the tests that neither stop one nor need settings of their own."""

import pytest

from tests.support.server import Server


def _running(folder, **settings):
    with Server(folder, **settings) as server:
        yield server
    assert "Traceback" not in server.output
    assert server.process.returncode == 0


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    yield from _running(tmp_path_factory.mktemp("quick"), time_scale=0.003, grace_seconds=0.2)


@pytest.fixture(scope="session")
def slow_server(tmp_path_factory):
    """Nothing happens on it by itself."""
    folder = tmp_path_factory.mktemp("slow")
    yield from _running(folder, time_scale=1000, grace_seconds=3600, log_level="debug")
