"""Schemathesis on every operation of the OpenAPI description, on each database."""

from harness.server.databases import each_database
from harness.server.fuzz import ROOMY, fuzz
from harness.server.servers import threaded_server


def run(long: bool) -> None:
    for name, new_database in each_database():
        with threaded_server(new_database(), limits=ROOMY) as site:
            statuses = fuzz(site, examples=100 if long else 6)
        print(f"{name}: {statuses.total()} requests, by status {dict(sorted(statuses.items()))}", flush=True)
