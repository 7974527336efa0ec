"""One server and one Chromium for all the browser tests."""

import os
import re

import pytest

from harness.browser.launch import NO_BROWSER, Server, chromium, find_chromium, new_page, watch
from harness.browser.site import FileServer, build, take_paths


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def expected_errors():
    """Patterns of the console errors that a test provokes on purpose: Chromium logs every refused request."""
    return []


@pytest.fixture
def visit(browser, server, expected_errors):
    """`visit(path, size=, language=, dark=, settings=, url=)` opens a page on a new device, with animation off.

    The test fails if any of its pages logs an error or asks another host for anything.
    """
    yield from _visits(browser, server.url, expected_errors)


def _visits(browser, usual_url, expected_errors, prepare=lambda page: page):
    pages, faults = [], []

    def open_page(path="/", *, url=usual_url, settings=None, **device):
        page = prepare(new_page(browser, url, settings={"pace": 0} | (settings or {}), **device))
        pages.append(page)
        watch(page, url, faults)
        if path is not None:
            page.goto(path)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not [fault for fault in faults if not any(re.search(pattern, fault) for pattern in expected_errors)]


@pytest.fixture(scope="session")
def built_site(browser, tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(built_site):
    with FileServer(built_site) as running:
        yield running


@pytest.fixture
def visit_site(browser, host, expected_errors):
    """Like `visit`, on the static site. Its pages take the same paths."""
    yield from _visits(browser, host.url, expected_errors, take_paths)
