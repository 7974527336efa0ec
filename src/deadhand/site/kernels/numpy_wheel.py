"""NumPy for Pyodide: its makers' wheel from the package index, pinned by hash, less what the bots never load."""

import hashlib
import re
import tempfile
import zipfile
from pathlib import Path

from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.site.kernels.link import run_module

VERSION = "2.6.0rc1"
_PYTHON, _PLATFORM = "314", "pyemscripten_2026_0_wasm32"  # They must be those of the pinned Pyodide.
_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
WHEEL = f"numpy-{VERSION}-cp{_PYTHON}-cp{_PYTHON}-{_PLATFORM}.whl"

_UNUSED = re.compile(
    r"numpy/(_pyinstaller|ctypeslib|f2py|fft|ma|polynomial|random|testing|_core/include|_core/lib)/"
    r"|/tests/|_tests\.|/lapack_lite|\.(pyi|pxd)$"
)
"""Two thirds of the wheel. NumPy imports these parts only when they are asked for."""


def is_sound(wheel: Path) -> bool:
    """Whether this is the very file that is pinned."""
    return wheel.is_file() and hashlib.sha256(wheel.read_bytes()).hexdigest() == _SHA256


def fetch(wheel: Path) -> None:
    """Download the wheel with pip, which knows the user's index, proxy and certificates."""
    with tempfile.TemporaryDirectory() as folder:
        wanted = [f"numpy=={VERSION}", "--platform", _PLATFORM, "--python-version", _PYTHON, "--only-binary", ":all:"]
        try:
            run_module("pip", "download", *wanted, "--no-deps", "--no-input", "--retries", "2", "--dest", folder)
        except InputError as error:
            raise InputError(say("kernels.no-numpy", file=WHEEL, cause=error.reason.args["cause"])) from error
        if not is_sound(Path(folder, WHEEL)):
            raise InputError(say("kernels.wrong-numpy", file=WHEEL))
        write_atomically(wheel, Path(folder, WHEEL).read_bytes())


def unpack(wheel: Path, folder: Path) -> None:
    """Write `numpy/`, and its licences as one file in `licences/`."""
    with zipfile.ZipFile(wheel) as archive:
        names = sorted(member.filename for member in archive.infolist() if not member.is_dir())
        archive.extractall(folder, [name for name in names if name.startswith("numpy/") and not _UNUSED.search(name)])
        licences = [b"%s\n\n%s" % (name.encode(), archive.read(name)) for name in names if "-info/licenses/" in name]
    write_atomically(folder / "licences" / "numpy.txt", b"\n\n".join(licences))
