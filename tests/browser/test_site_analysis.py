"""The editor and the analysis board on the static site, by the very tests that run on a server."""

import pytest

from tests.browser import test_analysis

test_troublez_is_keyed_in_thought_about_and_played_on = (
    test_analysis.test_troublez_is_keyed_in_thought_about_and_played_on
)
test_lawn_is_tapped_in_refused_mended_ranked_and_tried = (
    test_analysis.test_lawn_is_tapped_in_refused_mended_ranked_and_tried
)


@pytest.fixture
def visit(visit_site):
    return visit_site
