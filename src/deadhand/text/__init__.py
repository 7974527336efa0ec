"""The one catalogue of messages, in English, Simplified Chinese and Russian. Internal.

The code `lawn.played` is the table `[played]` in `catalogue/lawn.toml`, with the keys `en`, `zh` and `ru`.
The browser words the same templates, so their syntax is small:

| Template | Gives |
|---|---|
| `{lane}` | the argument; a message is worded in turn, and a list is joined with commas |
| `{n|card|cards}` | the plural form for `n`: one and other in English; one, few and many in Russian |
| `{seat:player}`, `{seat:Player}` | that seat's name, or "you" ("You") when it is the reader's own |
| `{seat?eat|eats}` | the first form when the seat is the reader's own, else the second |
| `{card:lawn.card}` | the message `lawn.card.DAVE`; for `G7`, the message `lawn.card.G` with `n` = 7 |
| `{parts:sentences}` | a list of messages, one after another |
"""

from deadhand.core.message import Message
from deadhand.text.speaker import Speaker

__all__: list[str] = []

Message.english = Speaker().word
