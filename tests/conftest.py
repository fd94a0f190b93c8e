import pytest
from hypothesis import settings

# The same examples on every run, however slow the machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

MUST_RUN = ("browser", "postgres", "packaging")


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips", action="store_true", help="fail a browser or database test that cannot run"
    )
    parser.addoption(
        "--packaging", action="store_true", help="also build and install the distribution (slow)"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--packaging"):
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("packaging")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("packaging")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    must_run = any(item.get_closest_marker(name) for name in MUST_RUN)
    if report.skipped and must_run and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"This test must run, but was skipped: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import MISSING, Cluster, find_programs

    if not find_programs():
        pytest.skip(MISSING)
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request, tmp_path):
    """What `--database` takes: an empty one of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "rooms.db")
    return request.getfixturevalue("postgres").new_database()
