"""The simulated store keeps the real stores' contract, but for the tests that reach into SQL."""

import inspect

import pytest

from tests.simulation.database import Database
from tests.simulation.faults import Faults
from tests.simulation.store import SimulatedStore
from tests.simulation.world import World
from tests.storage import test_contract, test_people_contract

CONTRACT = [
    test
    for name, test in (vars(test_contract) | vars(test_people_contract)).items()
    if name.startswith("test_") and "database" not in inspect.signature(test).parameters
]


@pytest.mark.parametrize("test", CONTRACT, ids=lambda test: test.__name__)
def test_the_contract(test):
    world = World(0)
    loop, database = world.new_loop(), Database(world, on_commit=lambda *_: None)
    database.create("BCDF", test_contract.entry(1))
    stores = [
        SimulatedStore(world, database, Faults(world), loop, loop.crash)
        for _ in inspect.signature(test).parameters
    ]
    task = loop.create_task(test(*stores))
    world.run_for(60)
    assert task.exception() is None
