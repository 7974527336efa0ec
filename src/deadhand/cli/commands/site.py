"""`deadhand site`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from typer import Argument, Option

from deadhand.cli.language import complain, words
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, tidy


def site(
    folder: Annotated[Path, Argument(metavar="FOLDER", help=words("site.help.folder"))],
    server: Annotated[str | None, Option(metavar="URL", help=words("site.help.server"))] = None,
) -> None:
    """Build the table as a static site, which needs no server."""
    from deadhand.site.builder.site import build_site
    from deadhand.site.pyodide import cache_folder

    size = build_site(folder.expanduser(), server and _address(server), cache_folder(), complain)
    print(words("site.build.done", folder=str(folder), size=f"{size / 1e6:.1f}"))


def _address(text: str) -> str:
    """The scheme and host of a server. It is published, so it may hold no password."""
    with suppress(ValueError):
        parts = urlsplit(tidy(text))
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or {*"@ "} & {*parts.netloc})
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_bare:
            return f"{parts.scheme}://{parts.netloc.lower()}"
    raise InputError(say("site.error.bad-server", url=excerpt(text)))
