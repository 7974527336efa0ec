"""One server and one Chromium for all the browser tests."""

import os
import re

import pytest

from harness.browser.launch import NO_BROWSER, Server, chromium, find_chromium, new_page, watch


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
    pages, faults = [], []

    def open_page(path="/", *, url=server.url, settings=None, **device):
        page = new_page(browser, url, settings={"pace": 0} | (settings or {}), **device)
        pages.append(page)
        watch(page, url, faults)
        if path is not None:
            page.goto(path)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not [fault for fault in faults if not any(re.search(pattern, fault) for pattern in expected_errors)]
