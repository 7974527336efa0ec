"""Rooms, their journals, the server's uptime and who is connected."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(20), primary_key=True),
        sa.Column("code", sa.String(6), nullable=False, unique=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("header", sa.Text, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("local", sa.Boolean, nullable=False),
        sa.Column("listed_at", sa.Double),
        sa.Column("deadline", sa.Double),
        sa.Column("lease", sa.Double),
    )
    op.create_index("rooms_by_update", "rooms", ["local", "updated"])
    for name in ("listed_at", "deadline", "lease"):
        where = sa.text(f"{name} IS NOT NULL")
        op.create_index(f"rooms_by_{name}", "rooms", [name], sqlite_where=where, postgresql_where=where)
    op.create_table(
        "entries",
        sa.Column("room_id", sa.String(20), sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("text", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("beat", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0.0, "beat": 0.0}])
    op.create_table(
        "processes",
        sa.Column("id", sa.String(20), primary_key=True),
        sa.Column("beat", sa.Double, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("room_id", sa.String(20), primary_key=True),
        sa.Column("process_id", sa.String(20), sa.ForeignKey("processes.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("spectators", sa.Integer, nullable=False),
    )
