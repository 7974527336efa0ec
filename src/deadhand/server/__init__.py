"""Rooms, their storage, and the HTTP and WebSocket API. Internal.

A request goes through `guard` to a route. The route hands an action from `rooms/` to the `registry`, which applies it
to a draft of the room, has `storage/` keep it, and only then tells the `audience`. `duties` acts for bots and clocks.
"""

__all__: list[str] = []
