"""Serving the browser table's files."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

WEB = Path(__file__).parents[1] / "web"

# The Windows registry often has these wrong, and a browser then refuses the file.
for _type, _extension in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_type, _extension)


class Pages(StaticFiles):
    """Answers whatever no route does: a file of `web/`, or for a path without an extension, the app's one page."""

    def __init__(self) -> None:
        super().__init__(directory=WEB)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith("/api/") or "\0" in scope["path"]:
            raise HTTPException(404)
        else:
            await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path if Path(path).suffix else "index.html", scope)
        response.headers["Cache-Control"] = "no-cache"  # Kept, but checked by ETag, so an upgrade shows at once.
        return response
