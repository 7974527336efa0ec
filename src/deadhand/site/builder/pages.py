"""The files of `web/`, and what makes them an app: its one page, its manifest and its icons."""

import json
import re
from pathlib import Path

from deadhand.core.errors import InputError
from deadhand.core.message import say

WEB = Path(__file__).parents[2] / "web"
SERVICE_WORKER = WEB / "net/site/service-worker.js"

_GROUND = "#43307a"
_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="deadhand-site" content="1">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icons/full-512.png">
    <script defer src="/net/site/needs.js"></script>
    <link rel="modulepreload" href="/net/site/link.js">
    <link rel="preload" href="/contents.json" as="fetch" crossorigin>
    <title>"""
_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'"


def web_files() -> dict[str, bytes]:
    """By path, all but the page itself."""
    paths = [path for path in sorted(WEB.rglob("*")) if path.suffix in (".js", ".css", ".svg")]
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths if path != SERVICE_WORKER}


def page(build: str) -> bytes:
    """index.html, for the files in the folder `build` beside it."""
    html = (WEB / "index.html").read_text(encoding="utf-8").replace("<title>", _HEAD.format(policy=_POLICY), 1)
    return re.sub('( (?:src|href)=")/', rf"\g<1>{build}/", html).encode()


def app_files() -> dict[str, bytes]:
    """The manifest and its icons, by path. A `full` icon has no corners of its own, since the phone cuts them."""
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise InputError(say("site.error.no-extra")) from None
    logo = (WEB / "art/logo.svg").read_text(encoding="utf-8")
    full = logo.replace('viewBox="0 0 100 100"', 'viewBox="-15 -15 130 130"')
    drawn = {"logo-192": (logo, None), "logo-512": (logo, None), "full-512": (full, _GROUND)}
    files, icons = {}, []
    for name, (svg, ground) in drawn.items():
        path, size = f"icons/{name}.png", int(name[-3:])
        files[path] = bytes(svg_to_bytes(svg_string=svg, width=size, height=size, background=ground))
        purpose = "maskable" if ground else "any"
        icons.append({"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose})
    manifest = {
        "name": "Deadhand",
        "short_name": "Deadhand",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _GROUND,
        "theme_color": _GROUND,
        "icons": icons,
    }
    return files | {"manifest.json": json.dumps(manifest, indent=2).encode()}
