"""The editor and the analysis board on the static site, by the very test that runs on a server."""

import pytest

from tests.browser import test_analysis

test_troublez_is_keyed_in_thought_about_and_played_on = (
    test_analysis.test_troublez_is_keyed_in_thought_about_and_played_on
)


@pytest.fixture
def visit(visit_site):
    return visit_site
