"""Players, and the clocks at each move. A room's header is brought up to date when the room is loaded."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("entries", sa.Column("clocks", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "holdings",
        sa.Column("room_id", sa.String(20), sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("player", sa.String(40), primary_key=True, index=True),
    )
    op.create_table(
        "grants",
        sa.Column("holder", sa.String(40), primary_key=True),
        sa.Column("player", sa.String(40), primary_key=True, index=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("since", sa.Double, nullable=False, index=True),
    )
