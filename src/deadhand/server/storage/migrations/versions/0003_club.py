"""The club: members, ratings and those who wait for a game. The games that exist stay unrated."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "members",
        sa.Column("id", sa.String(12), primary_key=True),
        sa.Column("player", sa.String(40), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("outline", sa.String(32), nullable=False, index=True),
        sa.Column("folded_outline", sa.String(32), nullable=False, index=True),
    )
    op.create_table(
        "placings",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("room_id", sa.String(20), nullable=False, index=True),
        sa.Column("game", sa.String(40), nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("member", sa.String(12), nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("has_left", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("mu_before", "sigma_before", "mu", "sigma")),
        sa.Index("placings_by_member", "member", "game", "number"),
    )
    op.create_table(
        "ratings",
        sa.Column("member", sa.String(12), sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("game", sa.String(40), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("is_established", sa.Boolean, nullable=False),
        sa.Index("ratings_in_order", "game", "is_established", "mu", "member"),
    )
    op.create_table(
        "scores",
        sa.Column("member", sa.String(12), sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("game", sa.String(40), primary_key=True),
        sa.Column(
            "opponent", sa.String(12), sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("won", "drawn", "lost")),
    )
    op.create_table(
        "seeks",
        sa.Column("member", sa.String(12), sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("wish", sa.Text, nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("mu", "since", "seen")),
        sa.Column("party", sa.String(20)),
        sa.Column("is_confirmed", sa.Boolean, nullable=False),
        sa.Column("room_id", sa.String(20)),
    )
    op.create_table(
        "removals",
        sa.Column("room_id", sa.String(20), primary_key=True),
        sa.Column("player", sa.String(40), primary_key=True, index=True),
        sa.Column("game", sa.String(40), nullable=False),
    )
    op.create_table(
        "admissions",
        sa.Column("player", sa.String(40), primary_key=True),
        sa.Column("word", sa.String(64), nullable=False),
    )
