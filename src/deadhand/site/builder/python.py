"""The Python code that the workers load, as archives."""

import io
import json
import shutil
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import deadhand
from deadhand.rooms.states import Data
from deadhand.site.pyodide import run_tool
from deadhand.site.worker.start import ROUTES

SOURCE = Path(deadhand.__file__).parent
LAYERS = ("core", "text", "games", "table", "bots", "coach", "rooms", "site/worker", "site/kernels")
LIBRARIES = ("segno", "charset-normalizer")
"""Their Python files are copied from this installation."""


def archives(scratch: Path, pyodide: Path, routes: list[Data]) -> dict[str, bytes]:
    """`stdlib`, `deadhand`, and `bots` from that folder of `scratch`. What the workers import is made bytecode."""
    stage_deadhand(scratch / "deadhand", routes)
    shutil.unpack_archive(pyodide / "python_stdlib.zip", scratch / "stdlib")
    here = Path(__file__).parent
    run_tool(
        "node", here / "precompile.mjs", pyodide, scratch, here / "precompile.py", failure="site.error.no-bytecode"
    )
    # The standard library stays zipped in memory. The others are unpacked at each start, and are quicker stored.
    methods = {"stdlib": zipfile.ZIP_DEFLATED, "deadhand": zipfile.ZIP_STORED, "bots": zipfile.ZIP_STORED}
    return {name: _zipped(scratch / name, method) for name, method in methods.items()}


def stage_deadhand(folder: Path, routes: list[Data]) -> None:
    package = folder / "deadhand"
    for layer in LAYERS:
        shutil.copytree(SOURCE / layer, package / layer, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("__init__.py", "site/__init__.py"):
        shutil.copyfile(SOURCE / name, package / name)
    (package / ROUTES.relative_to(SOURCE)).write_text(json.dumps(routes), encoding="utf-8")
    for name in ("deadhand", *LIBRARIES):
        installed = distribution(name)
        about = folder / f"{name.replace('-', '_')}-{installed.version}.dist-info"
        about.mkdir()
        (about / "METADATA").write_text(f"Name: {name}\nVersion: {installed.version}\n", encoding="utf-8")
        for file in installed.files or () if name in LIBRARIES else ():
            if file.suffix == ".py":
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).write_bytes(file.read_binary())


def _zipped(folder: Path, method: int) -> bytes:
    """Without dates, so that the same files give the same bytes, and an update need not fetch them again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                archive.writestr(zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes(), method)
    return buffer.getvalue()
