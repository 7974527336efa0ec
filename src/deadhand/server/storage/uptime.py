"""The time that players' clocks run on: it passes only while some server can reach the database.

One row holds the seconds so far and the time of the last beat. However long the silence before a beat, it counts for
at most `LONGEST_GAP`. So an outage stops every clock at once, and a restart has no rooms to correct.
"""

import time

from sqlalchemy import Connection, case, select, update

from deadhand.server.storage.schema import rooms, uptime

LONGEST_GAP = 1.0


class Uptime:
    def __init__(self) -> None:
        self._reading = (0.0, 0.0)

    def now(self) -> float:
        seconds, beat = self._reading
        return seconds + min(max(time.time() - beat, 0.0), LONGEST_GAP)

    def beat(self, connection: Connection) -> None:
        """Move the uptime on. While no clock runs, nothing is written."""
        if connection.scalar(select(rooms.c.id).where(rooms.c.deadline.is_not(None)).limit(1)):
            now = time.time()
            gap = now - uptime.c.beat
            counted = case((gap > LONGEST_GAP, LONGEST_GAP), (gap < 0, 0.0), else_=gap)
            overtaken = gap.between(-LONGEST_GAP, 0)  # By another process, whose clock may be a little ahead.
            connection.execute(update(uptime).where(~overtaken).values(seconds=uptime.c.seconds + counted, beat=now))
        self.read(connection)

    def read(self, connection: Connection) -> None:
        row = connection.execute(select(uptime.c.seconds, uptime.c.beat)).one()
        self._reading = (row.seconds, row.beat)
