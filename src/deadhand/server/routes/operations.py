"""For operators and programmers: health, metrics, and the API's own description."""

from importlib.resources import files
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse
from prometheus_client import generate_latest

from deadhand.server.routes.access import Services

_DOCS_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Deadhand API</title>
<link rel="icon" href="/art/logo.svg"><link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="docs"></div><script src="/docs/swagger-ui-bundle.js"></script><script src="/docs/start.js"></script>
"""
_DOCS_SCRIPT = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#docs", validatorUrl: null});'
_DOCS_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"

router = APIRouter(tags=["operations"])


@router.get("/health")
async def health(server: Services) -> dict[str, str]:
    """200 while this process can store a move, else 503 with the reason."""
    await server.health.check()
    return {"status": "ok"}


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(server: Services) -> Response:
    """This process's figures, in Prometheus's text format."""
    return Response(generate_latest(server.metrics.registry), media_type="text/plain; version=0.0.4")


@router.get("/docs", include_in_schema=False)
async def docs() -> Response:
    return HTMLResponse(_DOCS_PAGE, headers={"Content-Security-Policy": _DOCS_POLICY})


@router.get("/docs/{name}", include_in_schema=False)
async def docs_file(name: Literal["start.js", "swagger-ui.css", "swagger-ui-bundle.js"]) -> Response:
    if name == "start.js":
        return Response(_DOCS_SCRIPT, media_type="text/javascript")
    return FileResponse(str(files("fastapi_offline") / "static" / name))
