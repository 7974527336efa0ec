"""`deadhand serve`, and plain `deadhand`."""

import os
import sys
import threading
from enum import StrEnum
from typing import Annotated, Any
from urllib.parse import urlsplit

from typer import Option

from deadhand.cli.language import can_show, complain, words
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

_PRIVATE_PORTS = [*range(8642, 8652), 0]
"""Always the same one if it can be had, since a browser keeps settings apart for each port."""
LogLevel = StrEnum("LogLevel", "debug info warning error")


def _flag(name: str, metavar: str | None = None, area: str = "server", **more: Any) -> Any:
    """An option that the environment can give too: `--keep-days` as `DEADHAND_KEEP_DAYS`."""
    variable = f"DEADHAND_{name.upper().replace('-', '_')}"
    return Option(f"--{name}", envvar=variable, metavar=metavar, help=words(f"{area}.help.{name}"), **more)


def serve(
    port: Annotated[int, _flag("port", "PORT", min=0, max=65_535)] = 8000,
    db: Annotated[str | None, _flag("db", "URL")] = None,
    lan: Annotated[bool, _flag("lan")] = False,
    host: Annotated[str | None, _flag("host", "ADDRESS")] = None,
    public_url: Annotated[str | None, _flag("public-url", "URL")] = None,
    allow_host: Annotated[list[str] | None, _flag("allow-host", "NAME")] = None,
    proxy: Annotated[list[str] | None, _flag("proxy", "ADDRESS")] = None,
    private: Annotated[bool, _flag("private")] = False,
    keep_days: Annotated[int | None, _flag("keep-days", "N", min=1, max=100_000)] = None,
    no_listing: Annotated[bool, _flag("no-listing", area="operator")] = False,
    club_word: Annotated[str | None, _flag("club-word", "WORD", area="operator")] = None,
    limit: Annotated[list[str] | None, _flag("limit", "NAME=N")] = None,
    bot: Annotated[list[str] | None, _flag("bot", "NAME=CLASS")] = None,
    log_level: Annotated[LogLevel, _flag("log-level")] = LogLevel.info,
) -> None:
    """Serve the table and online rooms."""
    from deadhand.bots.plugins import offered_bots
    from deadhand.server import listening
    from deadhand.server.club_word import check_word
    from deadhand.server.logs import start_logging
    from deadhand.server.run import run
    from deadhand.server.settings import Limits, Settings
    from deadhand.server.storage.database import default_url

    limits, address = Limits.read(limit or []), public_url and _base_url(public_url)
    names = {name.strip().lower() for name in (*(allow_host or ()), urlsplit(address or "").hostname) if name}
    with listening.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), [port]) as listener:
        is_local = listening.is_loopback(listener)
        if private and (address or not is_local):
            raise InputError(say("server.private-stays-local"))
        if is_local:
            names.add(listener.getsockname()[0])
        on_network = listening.lan_address() if lan else None
        nearby = listening.url_of(listener, on_network) if on_network and not is_local else None
        settings = Settings(
            database=db or default_url(),
            private=private,
            address=address or nearby,
            hosts=frozenset(names) if is_local else None,
            keep_days=keep_days,
            listing=not no_listing,
            club_word=None if club_word is None else check_word(club_word),
            plugins=offered_bots(bot or ()),
            limits=limits,
        )

        def announce() -> None:
            print(words("server.serving", url=listening.url_of(listener)), flush=True)
            if lan:
                _invite_phones(settings.address)

        start_logging(log_level)
        run(settings, listener, proxy or [], announce)


def open_table() -> None:
    """Start a private server, and open it in the browser."""
    from deadhand.server import listening
    from deadhand.server.logs import start_logging
    from deadhand.server.run import run
    from deadhand.server.settings import Settings
    from deadhand.server.storage.database import default_url

    with listening.listen("127.0.0.1", _PRIVATE_PORTS) as listener:
        url = listening.url_of(listener)

        def announce() -> None:
            print(words("server.table-open", url=url), flush=True)
            threading.Thread(target=_open_browser, args=(url,), daemon=True).start()  # Some browsers do not return.

        start_logging(LogLevel.warning)
        run(Settings(database=os.environ.get("DEADHAND_DB") or default_url(), private=True), listener, [], announce)


def _open_browser(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        complain(say("server.no-browser"))


def _invite_phones(url: str | None) -> None:
    import segno

    if url is None:
        complain(say("server.no-network"))
        return
    print(words("server.on-network", url=url))
    segno.make_qr(url).terminal(sys.stdout, compact=can_show("▀"), border=2)
    sys.stdout.flush()


def _base_url(text: str) -> str:
    """The scheme and host of `--public-url`. The table cannot live under a path."""
    try:
        parts = urlsplit(text.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    except ValueError:
        pass
    raise InputError(say("server.bad-public-url", url=excerpt(text)))
