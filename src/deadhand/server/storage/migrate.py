"""Bringing a database up to this release's schema."""

import logging
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.server.storage.schema import REVISION

SCRIPTS = Path(__file__).with_name("migrations")
_LOCK = int.from_bytes(b"deadhand")

log = logging.getLogger(__name__)


def migrate(engine: Engine) -> None:
    """Upgrade in one transaction, under a lock that makes processes which start together take turns."""
    with engine.connect() as connection:
        if is_current(connection):
            return
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
        if not is_current(connection):
            _upgrade(connection)


def is_current(connection: Connection) -> bool:
    """Raises for a revision that this release has never heard of."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in {path.name.partition("_")[0] for path in SCRIPTS.glob("versions/*.py")}:
        raise InputError(say("server.database-newer", found=excerpt(found), known=REVISION))
    return bool(found == REVISION)


def _upgrade(connection: Connection) -> None:
    from alembic import command, config  # Slow to import, and most starts need no migration.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(settings, "head")
    log.info("database migrated", extra={"revision": REVISION})
