"""The steps of a build."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from deadhand.core.message import Message, say
from deadhand.site.builder import folder as target
from deadhand.site.builder import pages, pieces, python
from deadhand.site.builder.licences import licences
from deadhand.site.builder.routes import ready_answers, route_table
from deadhand.site.pyodide import VERSION, pyodide_folder


def build_site(folder: Path, server: str | None, cache: Path, progress: Callable[[Message], None]) -> int:
    """Returns the bytes written. Nothing in `folder` changes until everything is made."""
    target.made_before(folder)
    beside = pages.app_files()
    from deadhand.site.kernels.build import build_kernels

    progress(say("site.build.pyodide", version=VERSION))
    pyodide, routes = pyodide_folder(cache), route_table()
    with TemporaryDirectory() as scratch:
        (bots := Path(scratch, "bots")).mkdir()
        build_kernels(bots, progress)
        notices = licences(bots / "licences")
        progress(say("site.build.python"))
        large = python.archives(Path(scratch), pyodide, routes)
    progress(say("site.build.pages"))
    large = {"wasm": (pyodide / "pyodide.asm.wasm").read_bytes(), **large}
    # Not every file server knows what .mjs is.
    own = {f"pyodide/{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    own |= {"pyodide/lock.json": _json(lock), "licences.txt": notices, **pages.web_files()}
    files = assemble(own, beside, ready_answers(routes, server), large)
    target.write(folder, files)
    return sum(map(len, files.values()))


def assemble(
    own: dict[str, bytes], beside: dict[str, bytes], answers: dict[str, Any], large: dict[str, bytes]
) -> dict[str, bytes]:
    """Every file by its path. `own` go in a folder named after their hash, so that two builds can never mix."""
    packs = {name: pieces.cut(data) for name, data in large.items()}
    own = own | {f"{path[1:]}.json": _json(answer) for path, answer in answers.items()}
    contents = {
        "answers": list(answers),
        "packs": {name: [[p.path, len(p.data), p.integrity] for p in pack] for name, pack in packs.items()},
        "own": [[path, len(data)] for path, data in own.items()],
        "beside": [[path, len(data)] for path, data in beside.items()],
    }
    own["contents.json"] = _json(contents)
    program = pages.SERVICE_WORKER.read_bytes()
    build = "app-" + hashlib.sha256(b"".join([*own.values(), pages.page(""), program])).hexdigest()[:12]
    own["page.txt"] = pages.page(build)  # A host may serve an older index.html for a while, or edit it.
    return {
        **{piece.path: piece.data for pack in packs.values() for piece in pack},
        **{f"{build}/{path}": data for path, data in own.items()},
        **beside,
        ".nojekyll": b"",
        "index.html": pages.page(build),
        "service-worker.js": program.replace(b'"the build"', f'"{build}"'.encode()),
    }


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
