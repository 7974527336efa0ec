"""What outlasts an operator's command: ratings that are still to be redone, and names that were taken away."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "backlogs",
        sa.Column("game", sa.String(40), primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
    )
    op.create_table(
        "barred_names",
        sa.Column("player", sa.String(40), primary_key=True),
        sa.Column("outline", sa.String(32), primary_key=True),
        sa.Column("folded_outline", sa.String(32), nullable=False),
    )
