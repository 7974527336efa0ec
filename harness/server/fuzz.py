"""Schemathesis on a server's own OpenAPI description."""

from collections import Counter

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from harness.server.client import ok

ROOMY = {"rooms_per_hour": 10**6, "imports_per_hour": 10**6, "wrong_codes_per_hour": 10**6}
_CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def fuzz(site, examples):
    """Send valid and invalid requests to every operation, and count the statuses. A fault raises.

    A made-up id only ever finds 404, so most requests are aimed at a real room, with one of its tokens.
    """
    schema, statuses = schemathesis.openapi.from_url(f"{site.url}/openapi.json"), Counter()
    for result in schema.get_all_operations():
        operation, over = result.ok(), site.table()[0]
        ok(over.post("/resignation"))
        guests = [site.table()[0], site.table("troublez")[0], site.room().sit(), over, None]
        _fuzz_operation(operation, guests, examples, statuses)
    return statuses


def _fuzz_operation(operation, guests, examples, statuses):
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from(guests))
    def send(case, guest):
        if guest and "id" in case.path_parameters:
            case.path_parameters["id"] = guest.id
            case.headers["Authorization"] = f"Bearer {guest.token}"
        response = case.call()
        statuses[response.status_code] += 1
        case.validate_response(response, checks=_CHECKS)

    send()
