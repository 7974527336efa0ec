"""Databases of both kinds, and servers on them."""

import os
from contextlib import ExitStack
from itertools import count

import pytest

from harness.server.postgres import MISSING, find_programs, running_cluster
from harness.server.servers import threaded_server


@pytest.fixture(scope="session")
def cluster():
    if find_programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
    with running_cluster() as started:
        yield started


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """A function that gives the URL of an empty database. Whatever uses it runs on both kinds."""
    if request.param == "postgresql":
        return request.getfixturevalue("cluster").new_database
    folder, numbers = tmp_path_factory.mktemp("databases"), count()
    return lambda: f"sqlite:///{folder}/rooms{next(numbers)}.db"


@pytest.fixture(scope="session")
def site(new_database):
    """A server with the default settings, shared by the tests that only make rooms on it."""
    with threaded_server(new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def plain_site():
    """The same, for what has nothing to do with the database."""
    with threaded_server("sqlite://") as running:
        yield running


@pytest.fixture
def start():
    """A function that starts a server of the test's own."""
    with ExitStack() as stack:
        yield lambda database="sqlite://", **settings: stack.enter_context(threaded_server(database, **settings))
