"""Brings `deadhand.rooms` to HTTP, WebSockets, SQL and threads, within limits. Internal."""

__all__: list[str] = []
