"""Schemathesis on every operation of the OpenAPI description, on each database."""

from benchmarks.size import Size
from harness.server.databases import each_database
from harness.server.fuzz import ROOMY, fuzz
from harness.server.servers import threaded_server


def run(size: Size) -> None:
    for name, new_database in each_database():
        with threaded_server(new_database(), limits=ROOMY) as site:
            statuses = fuzz(site, examples=size.pick(1, 6, 100))
        print(f"{name}: {statuses.total()} requests, by status {dict(sorted(statuses.items()))}", flush=True)
