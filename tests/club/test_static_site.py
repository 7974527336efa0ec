"""The static site has no club."""

import subprocess
import sys

SCRIPT = """
import sys
sys.modules["openskill"] = sys.modules["networkx"] = None  # Importing either now fails.
import deadhand.site.worker.answering
assert not [name for name in sys.modules if name.startswith("deadhand.club")]
from deadhand.site.builder.routes import ready_answers, route_table
routes = route_table()
assert routes and "club" not in str(routes)
assert ready_answers(routes, None)["/api/info"]["club"] is False
"""


def test_its_worker_and_routes_need_neither_the_club_nor_its_libraries():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
