"""Running a server under uvicorn until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from deadhand.server.app import create_app
from deadhand.server.interpreter import tune_interpreter
from deadhand.server.listening import allow_open_files
from deadhand.server.services import Server
from deadhand.server.settings import MAX_FRAME, MAX_HEAD, Settings

_GRACE_SECONDS = 5

log = logging.getLogger(__name__)


def run(settings: Settings, listener: socket.socket, proxies: Sequence[str], on_ready: Callable[[], None]) -> None:
    """SIGINT and SIGTERM let requests finish and close the sockets with 1012, so that browsers connect again."""
    allow_open_files(2 * settings.limits.sockets + 1_000)
    server = Server(settings)
    config = configure(create_app(server), proxies)

    class Announcing(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                tune_interpreter(server.rates)
                log.info("started", extra={"port": listener.getsockname()[1]})
                on_ready()

    # Uvicorn raises the signal again once it has shut down. Being stopped is a server's normal end.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if sys.platform == "win32":
            from deadhand.server.accepting import windows_loop

            with asyncio.Runner(loop_factory=windows_loop) as runner:
                runner.run(Announcing(config).serve([listener]))
        else:
            Announcing(config).run([listener])
    log.info("stopped")


def configure(app: ASGIApp, proxies: Sequence[str] = ()) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on",
        http="h11",  # httptools would save under a tenth of a move's CPU, and sets no limit on a request's head.
        h11_max_incomplete_event_size=MAX_HEAD,
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME,
        ws_per_message_deflate=False,  # It would keep some 300 kB for each socket.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_GRACE_SECONDS,
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        server_header=False,
        access_log=False,
        log_config=None,
    )
