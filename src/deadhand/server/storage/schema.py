"""The tables as the newest migration leaves them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text, text

REVISION = "0005"

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("code", String(6), nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("header", Text, nullable=False),  # rooms.room.Header as JSON. The columns below serve queries.
    Column("updated", Double, nullable=False),
    Column("local", Boolean, nullable=False),
    Column("listed_at", Double),  # Set while the room is listed and has a free seat.
    Column("deadline", Double),  # The uptime at which the running clock runs out.
    Column("lease", Double),  # Set while a bot is due: the time from which any process may move for it.
    Index("rooms_by_update", "local", "updated"),
    *(
        Index(f"rooms_by_{name}", name, sqlite_where=text(where), postgresql_where=text(where))
        for name in ("listed_at", "deadline", "lease")
        for where in [f"{name} IS NOT NULL"]
    ),
)

entries = Table(
    "entries",
    metadata,
    Column("room_id", String(20), ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", String(16), nullable=False),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    Column("clocks", Text, nullable=False, server_default=""),
    sqlite_with_rowid=False,
)

holdings = Table(  # Each room's `owners` and its seats' members, to find it by.
    "holdings",
    metadata,
    Column("room_id", String(20), ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("player", String(40), primary_key=True, index=True),
)

grants = Table(
    "grants",
    metadata,
    Column("holder", String(40), primary_key=True),  # The digest of a key or of a link.
    Column("player", String(40), primary_key=True, index=True),
    Column("place", Integer, nullable=False),  # New seats go to the player in place 0.
    Column("since", Double, nullable=False, index=True),
)

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False),
    Column("beat", Double, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("beat", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("room_id", String(20), primary_key=True),
    Column("process_id", String(20), ForeignKey("processes.id", ondelete="CASCADE"), primary_key=True),
    Column("seats", Integer, nullable=False),  # One bit for each connected seat.
    Column("spectators", Integer, nullable=False),
)

members = Table(  # club.ledger says what the club's tables hold.
    "members",
    metadata,
    Column("id", String(12), primary_key=True),
    Column("player", String(40), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("outline", String(32), nullable=False, index=True),  # Digests of core.names.outlines.
    Column("folded_outline", String(32), nullable=False, index=True),
)

barred_names = Table(
    "barred_names",
    metadata,
    Column("player", String(40), primary_key=True),
    Column("outline", String(32), primary_key=True),
    Column("folded_outline", String(32), nullable=False),
)

placings = Table(
    "placings",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("room_id", String(20), nullable=False, index=True),
    Column("game", String(40), nullable=False),
    Column("ended", Double, nullable=False),
    Column("member", String(12), nullable=False),
    Column("place", Integer, nullable=False),
    Column("has_left", Boolean, nullable=False),
    *(Column(name, Double, nullable=False) for name in ("mu_before", "sigma_before", "mu", "sigma")),
    Index("placings_by_member", "member", "game", "number"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("member", String(12), ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("game", String(40), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("is_established", Boolean, nullable=False),
    Index("ratings_in_order", "game", "is_established", "mu", "member"),
)

backlogs = Table(
    "backlogs",
    metadata,
    Column("game", String(40), primary_key=True),
    Column("number", Integer, nullable=False),
)

scores = Table(
    "scores",
    metadata,
    Column("member", String(12), ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("game", String(40), primary_key=True),
    Column("opponent", String(12), ForeignKey("members.id", ondelete="CASCADE"), primary_key=True, index=True),
    *(Column(name, Integer, nullable=False) for name in ("won", "drawn", "lost")),
)

seeks = Table(
    "seeks",
    metadata,
    Column("member", String(12), ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("wish", Text, nullable=False),  # As a JSON array.
    *(Column(name, Double, nullable=False) for name in ("mu", "since", "seen")),
    Column("party", String(20)),
    Column("is_confirmed", Boolean, nullable=False),
    Column("room_id", String(20)),
)

removals = Table(  # The rooms that the operator has removed, so that their players can be told.
    "removals",
    metadata,
    Column("room_id", String(20), primary_key=True),
    Column("player", String(40), primary_key=True, index=True),  # Each of its owners, and "" for anyone else.
    Column("game", String(40), nullable=False),
)

admissions = Table(  # Who has given the club word.
    "admissions",
    metadata,
    Column("player", String(40), primary_key=True),
    Column("word", String(64), nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("code", String(6), nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("data", Text, nullable=False),  # club.events.event.Event as JSON. The columns below serve queries.
    Column("updated", Double, nullable=False, index=True),
    Column("is_over", Boolean, nullable=False),
)

event_holders = Table(  # Each event's `holders`, to find it by.
    "event_holders",
    metadata,
    Column("event_id", String(20), ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
    Column("holder", String(40), primary_key=True, index=True),
)
