"""The club's events."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(20), primary_key=True),
        sa.Column("code", sa.String(6), nullable=False, unique=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("updated", sa.Double, nullable=False, index=True),
        sa.Column("is_over", sa.Boolean, nullable=False),
    )
    op.create_table(
        "event_holders",
        sa.Column("event_id", sa.String(20), sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("holder", sa.String(40), primary_key=True, index=True),
    )
