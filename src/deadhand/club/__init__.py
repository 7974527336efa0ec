"""A server's club: members, ratings, finding a game, and events. Internal.

Like `rooms`, it does no I/O. Its work is plain functions of a `ledger.Ledger`, which is the store within one
transaction. The static site has no club, so nothing below this layer may need it.
"""

__all__: list[str] = []
