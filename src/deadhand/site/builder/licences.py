"""The licences of all that the site bundles, as one text."""

from importlib.metadata import distribution
from pathlib import Path

from deadhand.site.builder.pages import WEB
from deadhand.site.builder.python import LIBRARIES
from deadhand.site.pyodide import VERSION

_RULE = "=" * 72


def licences(of_bots: Path) -> bytes:
    texts = {name: _installed(name) for name in ("deadhand", *LIBRARIES)}
    for path in [*sorted(WEB.glob("vendor/*.LICENSE.txt")), *sorted(Path(__file__).with_name("notices").iterdir())]:
        texts[path.name.partition(".")[0]] = path.read_text(encoding="utf-8").replace("{pyodide}", VERSION)
    for path in sorted(filter(Path.is_file, of_bots.rglob("*"))):
        texts[path.relative_to(of_bots).as_posix()] = path.read_text(encoding="utf-8")
    parts = [f"{_RULE}\n{name}\n{_RULE}\n\n{text.strip()}\n\n" for name, text in texts.items()]
    return "".join(parts).encode("utf-8-sig")  # A file server names no encoding, so the mark must.


def _installed(name: str) -> str:
    files = [file for file in distribution(name).files or () if file.name.startswith("LICENSE")]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)
