"""The database: SQLite or PostgreSQL, through SQLAlchemy. Internal."""

__all__: list[str] = []
