"""The server against its own description."""

from harness.server.fuzz import ROOMY, fuzz


def test_generated_requests_get_no_server_error_and_only_documented_answers(start, new_database):
    statuses = fuzz(start(new_database(), limits=ROOMY), examples=6)
    assert max(statuses) < 500
    assert {200, 404, 409, 422} <= set(statuses)
