"""All that a room does, and the answer to each request. Internal.

It does no I/O, reads no clock and starts no thread: a `service.RoomService` is handed the `parts` that do. One of the
`answers` gives an action from `seating`, `play` or `offers` to the `registry`, which applies it to a draft of the room,
has the store keep it, and only then tells the `watchers`.
"""

__all__: list[str] = []
