import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor need settings of their own."""
    with Server(tmp_path_factory.mktemp("server"), time_scale=0.003) as running:
        yield running
    assert "Traceback" not in running.output
    assert running.process.returncode == 0
