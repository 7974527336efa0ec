"""Facts about a move of Troublez."""

from collections.abc import Iterator, Sequence

from deadhand.coach.chances import percent, view_after
from deadhand.coach.troublez.odds import bust_count
from deadhand.core.message import Message, say
from deadhand.games.troublez.cards import EFFECTS, NUMBER
from deadhand.games.troublez.hordes import HORDE_POINTS, OF_A_KIND, horde_numbers
from deadhand.games.troublez.rows import Row
from deadhand.games.troublez.view import TroublezView


def label(move: str) -> Message:
    match move.split():
        case ["horde", "run"]:
            return say("coach.move.horde-run")
        case ["cover", row, card]:
            return say("coach.move.cover", number=int(row), card=card)
        case ["net", number, player]:
            return say("coach.move.net", number=int(number), victim=int(player[1:]) - 1)
        case [verb, number]:
            return say(f"coach.move.{verb}", number=int(number))
        case _:
            return say("coach.move.flip" if move == "flip" else "coach.move.no-horde")


def reasons(view: TroublezView, move: str) -> Iterator[Message]:
    seat = view.seat
    assert seat is not None
    match move.split():
        case ["flip"]:
            bad, size = bust_count(view)
            yield _risk("flip", bad, size)
            if bad and (most := max(len(_zombies(row)) for row in view.rows)):
                yield say("coach.troublez.at-stake", n=most)
        case ["place" | "cover" as verb, number, *_]:
            if verb == "place" and view.flipped and view.rows[int(number) - 1].end_for(view.flipped) == "left":
                yield say("coach.troublez.goes-left")
            yield from _place(view_after(view, move), int(number))
        case ["take", number]:
            yield from _take(view, seat, int(number))
        case ["horde", kind]:
            used = len(horde_numbers(kind))
            yield say("coach.troublez.horde", n=used, gain=HORDE_POINTS - used)
        case ["done"]:
            yield say("coach.troublez.no-horde")
        case _:
            yield from _effect(view, view_after(view, move), seat)


def short_of_horde(stock: Sequence[Sequence[str]], more: Sequence[str] = ()) -> int:
    """The fewest zombies that a stock, with `more` added, still needs for a horde."""
    sizes = [len(pile) + sum(NUMBER[card] == number for card in more) for number, pile in enumerate(stock, 1)]
    return max(min(OF_A_KIND - max(sizes), sizes.count(0)), 0)


def _place(after: TroublezView, number: int) -> Iterator[Message]:
    row = after.rows[number - 1]
    yield say("coach.troublez.row-holds", row=number, n=len(_zombies(row)))
    for other in _finishers(after, row):
        yield say("coach.troublez.row-finishes", seat=other)
    bad, size = bust_count(after)
    if size:
        yield _risk("next", bad, size)


def _take(view: TroublezView, seat: int, number: int) -> Iterator[Message]:
    row = view.rows[number - 1]
    yield say("coach.troublez.brings", n=len(_zombies(row)))
    if seat in _finishers(view, row):
        yield say("coach.troublez.finishes")
    yield from (say(f"coach.troublez.{card}") for card in row.cards if card in EFFECTS)
    if seat == view.active:
        yield from (say("coach.troublez.denies", seat=other) for other in _finishers(view, row) if other != seat)
        bad, size = bust_count(view)
        if bad:
            yield _risk("avoids", bad, size)


def _effect(view: TroublezView, after: TroublezView, seat: int) -> Iterator[Message]:
    changed = [other for other in range(view.players) if view.stocks[other] != after.stocks[other]]
    if not changed:
        yield say("coach.troublez.misses")
    for other in sorted(changed, key=lambda other: other != seat):
        was, now = short_of_horde(view.stocks[other]), short_of_horde(after.stocks[other])
        if now == 0:
            yield say("coach.troublez.keeps-horde" if was == 0 else "coach.troublez.gets-horde", seat=other)
        else:
            yield say("coach.troublez.stays-short" if now == was else "coach.troublez.now-short", seat=other, n=now)


def _risk(moment: str, bad: int, size: int) -> Message:
    if not bad:
        return say(f"coach.troublez.safe-{moment}")
    return say(f"coach.troublez.risk-{moment}", bad=bad, of=size, percent=percent(bad / size))


def _finishers(view: TroublezView, row: Row) -> list[int]:
    """The seats that lack a horde, and to which this row's zombies would give one."""
    stocks = enumerate(view.stocks)
    return [seat for seat, stock in stocks if short_of_horde(stock) and not short_of_horde(stock, _zombies(row))]


def _zombies(row: Row) -> list[str]:
    return [card for card in row.cards if card in NUMBER]
