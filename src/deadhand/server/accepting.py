"""An event loop for Windows whose listener outlives a client that hangs up while it is being accepted.

Python's default loop there closes the listener on any error of `accept` (CPython issue 93821). Its other loop is no
way out, since that watches at most 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_CLIENT_GONE = (64, 10057)  # ERROR_NETNAME_DELETED and WSAENOTCONN, which Python does not make a ConnectionError.


def persevering(proactor: Any) -> Any:
    """The same proactor, with an `accept` that goes on to the next client."""
    accept = proactor.accept
    proactor.accept = lambda listener: asyncio.ensure_future(_next_client(accept, listener))
    return proactor


async def _next_client(accept: Callable[[socket.socket], Awaitable[object]], listener: socket.socket) -> object:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if not isinstance(error, ConnectionError) and getattr(error, "winerror", None) not in _CLIENT_GONE:
                raise


if sys.platform == "win32":

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(persevering(asyncio.IocpProactor()))
