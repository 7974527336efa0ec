"""HTTP through httptools, which is several times faster than h11, with what it lacks."""

from typing import Any

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from deadhand.server.settings import MAX_HEAD

_TOO_LONG = f"A request's line and headers may have at most {MAX_HEAD} bytes."


class Protocol(HttpToolsProtocol):
    """It limits a request's head, and keeps the body of a request that offers an upgrade to HTTP/2, as Java's do."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.parser = _Parser(self)
        self.plain_head = b""
        """The head that has just been read, without its offer of an upgrade, if it had one that is declined."""
        self._unfinished = 0
        """Bytes received since the parser last handed on a head or a piece of a body."""

    def data_received(self, data: bytes) -> None:
        self._unfinished += len(data)
        super().data_received(data)
        if self._unfinished > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response(_TOO_LONG)

    def on_headers_complete(self) -> None:
        if self._unfinished > MAX_HEAD and len(self._head()) > MAX_HEAD:
            raise ValueError(_TOO_LONG)  # The parser stops, and uvicorn answers 400.
        self._unfinished = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self.headers = []  # Or the parser would add a chunked body's trailers to the request's headers.
        elif dict(self.headers).get(b"upgrade", b"websocket").lower() != b"websocket":
            self.plain_head = self._head()
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.plain_head:
            super().on_message_complete()

    def _head(self) -> bytes:
        line = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        return b"\r\n".join([line, *(b"%b: %b" % each for each in self.headers if each[0] != b"upgrade"), b"\r\n"])


class _Parser(HttpRequestParser):
    def __init__(self, protocol: Protocol) -> None:
        super().__init__(protocol)
        self.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does: what follows is ignored.
        self._protocol = protocol

    def feed_data(self, data: Any) -> None:
        """The parser stops at the head of any upgrade. One that is declined is read again as a plain request."""
        protocol, rest = self._protocol, memoryview(data)
        while rest:
            try:
                return HttpRequestParser.feed_data(protocol.parser, rest)
            except HttpParserUpgrade as stop:
                if not protocol.plain_head:
                    raise
                head, protocol.plain_head, rest = protocol.plain_head, b"", rest[stop.args[0] :]
                protocol.parser = _Parser(protocol)
                protocol.parser.feed_data(head)
        return None
