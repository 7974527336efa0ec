"""What `web/net/site/worker.js` calls once Python runs. Each gives the worker's end of a line."""

import json
from pathlib import Path

from deadhand.site.worker.store import Line

ROUTES = Path(__file__).with_name("routes.json")
"""Written by the build."""


def desk(database: Line, thinker: Line, page: Line) -> Line:
    from deadhand.site.worker.desk import Desk

    return Desk(json.loads(ROUTES.read_bytes()), database, thinker, page).handle


def thinker(database: Line, *_: Line) -> Line:
    from deadhand.site.kernels.runtime import install
    from deadhand.site.worker.thinker import Thinker

    install()
    return Thinker(json.loads(ROUTES.read_bytes()), database).handle
