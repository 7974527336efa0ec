"""Facts about a move of Troublez, and how two moves differ."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from deadhand.coach.chances import percent
from deadhand.coach.outcomes import per_view, seen_after
from deadhand.coach.troublez.hordes import gives_horde, holds_horde, may_form, piles, short_of_horde
from deadhand.coach.troublez.odds import bust_count
from deadhand.core.message import Message, say
from deadhand.games.troublez.cards import CARDS, EFFECTS, NUMBER
from deadhand.games.troublez.hordes import HORDE_POINTS, horde_numbers
from deadhand.games.troublez.insights import next_flip
from deadhand.games.troublez.rows import Row, placements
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
    seat, at_the_end = view.seat, view.options["final_hordes"]
    assert seat is not None
    match move.split():
        case ["flip"]:
            bad, size = bust_count(view)
            yield _risk("flip", bad, size)
            if bad and (most := max(map(_zombies, view.rows))):
                yield say("coach.troublez.at-stake", n=most)
            if growing := _row_growers(view):
                yield say("coach.troublez.flip-grows", n=growing, of=size, most=max(map(_zombies, view.rows)) + 1)
            if any(row.cards for row in view.rows) and (starting := _row_starters(view)):
                yield say("coach.troublez.flip-starts", n=starting, of=size)
            if lucky := _horde_flips(view):
                yield say("coach.troublez.flip-horde", n=lucky, of=size)
        case ["place" | "cover" as verb, number, *_]:
            if verb == "place" and view.flipped and view.rows[int(number) - 1].end_for(view.flipped) == "left":
                yield say("coach.troublez.goes-left")
            yield from _place(view, _placed(view, move), int(number))
        case ["take", number]:
            yield from _take(view, seat, int(number))
        case ["horde", kind]:
            used = len(horde_numbers(kind))
            gain = say("coach.troublez.horde", n=used, gain=HORDE_POINTS - used)
            yield say("coach.troublez.horde-safe", n=used) if at_the_end else gain
        case ["done"]:
            yield say("coach.troublez.horde-later" if at_the_end else "coach.troublez.no-horde")
        case [_, number, *_]:
            yield from _effect(view, seen_after(view, move), seat, int(number))


def contrast(view: TroublezView, move: str, other: str) -> Iterator[Message]:
    """Each count in which the two moves differ."""
    mine, theirs = _counts(view, move), _counts(view, other)
    told = [
        say(f"coach.troublez.versus.{name}", mine=count, theirs=theirs[name])
        for name, count in mine.items()
        if theirs.get(name, count) != count
    ]
    if told:
        yield say("coach.against", other=label(other), points=tuple(told))


@per_view
def _counts(view: TroublezView, move: str) -> dict[str, int]:
    """The zombies that a move brings and leaves to the next player, or the risk and the best row that it makes."""
    assert view.seat is not None
    match move.split():
        case ["take", number]:
            left = _left(view, view.seat, int(number))
            most = {"leaves": max(map(_zombies, left.values()))} if left else {}
            return {"brings": _zombies(view.rows[int(number) - 1]), **most}
        case ["place" | "cover", *_]:
            bad, size = bust_count(after := _placed(view, move))
            return ({"risk": percent(bad / size)} if size else {}) | {"fullest": max(map(_zombies, after.rows))}
        case _:
            return {}


@per_view
def _placed(view: TroublezView, move: str) -> TroublezView:
    """The view with the flipped card in its row. Dealing a game to play the move would slow a review by a tenth."""
    _, number, *covered = move.split()
    rows, at = [*view.rows], int(number) - 1
    rows[at] = rows[at].with_cover(*covered) if covered else rows[at].with_card(view.flipped or "")
    return replace(view, rows=tuple(rows), step="flip", legal_moves=())


def _place(view: TroublezView, after: TroublezView, number: int) -> Iterator[Message]:
    """A horde is told only if this card makes or breaks it: one that is there anyway fits the other places too."""
    row = after.rows[number - 1]
    yield say("coach.troublez.row-holds", row=number, n=_zombies(row))
    for seat in range(after.players):
        if (gives := gives_horde(view, seat, row.cards)) != gives_horde(view, seat, view.rows[number - 1].cards):
            yield say("coach.troublez.row-finishes" if gives else "coach.troublez.row-spoils", seat=seat)
    bad, size = bust_count(after)
    if size:
        yield _risk("next", bad, size)
        fitting = sum(count for _, count, rows in _flips(after) if number in rows)
        yield say("coach.troublez.row-takes", n=fitting, of=size)


def _take(view: TroublezView, seat: int, number: int) -> Iterator[Message]:
    row = view.rows[number - 1]
    yield say("coach.troublez.brings", n=_zombies(row))
    if gives_horde(view, seat, row.cards):
        yield say("coach.troublez.finishes")
    elif gives_horde(view, seat, [card for card in row.cards if card != "AXE"]):
        yield say("coach.troublez.axe-breaks")
    elif may_form(view, seat) and {"AXE", "NET"}.isdisjoint(row.cards):
        yield from _distance(seat, piles(view, seat), piles(view, seat, row.cards))
    yield from (say(f"coach.troublez.{card}") for card in row.cards if card in EFFECTS)
    yield from _for_the_others(view, seat, number)
    if seat == view.active:
        bad, size = bust_count(view)
        if bad:
            yield _risk("avoids", bad, size)


def _for_the_others(view: TroublezView, seat: int, number: int) -> Iterator[Message]:
    """The horde that taking a row keeps from a rival, and the row that it leaves to the next."""
    row, left, following = view.rows[number - 1], _left(view, seat, number), (seat + 1) % view.players
    # A rival's Net can reach the zombies that are taken now.
    grown = tuple(
        pile + tuple(c for c in row.cards if NUMBER.get(c) == n) for n, pile in enumerate(view.stocks[seat], 1)
    )
    then = replace(view, stocks=(*view.stocks[:seat], grown, *view.stocks[seat + 1 :]))
    for step in range(1, (view.active - seat - 1) % view.players + 1):
        rival = (seat + step) % view.players
        if gives_horde(view, rival, row.cards) and not any(holds_horde(then, rival, r.cards) for r in left.values()):
            yield say("coach.troublez.denies", seat=rival)
    hordes = [at for at, other in left.items() if gives_horde(view, following, other.cards)]
    if hordes:
        yield say("coach.troublez.leaves-horde", row=hordes[0], seat=following)
    elif left:
        fullest = max(left, key=lambda at: _zombies(left[at]))
        yield say("coach.troublez.leaves", row=fullest, seat=following, n=_zombies(left[fullest]))


def _left(view: TroublezView, seat: int, taken: int) -> dict[int, Row]:
    """The rows, by number, from which the next player will choose. None if the seat is the last to collect."""
    is_last = (seat + 1) % view.players == view.active
    return {number: row for number, row in enumerate(view.rows, 1) if row.cards and number != taken and not is_last}


def _effect(view: TroublezView, after: TroublezView, seat: int, number: int) -> Iterator[Message]:
    changed = [other for other in range(view.players) if view.stocks[other] != after.stocks[other]]
    if not changed:
        yield say("coach.troublez.misses")
    for other in sorted(changed, key=lambda other: other != seat):
        now = piles(after, other)
        yield say("coach.troublez.pile", seat=other, number=number, n=now[number - 1])
        if not may_form(view, other):
            continue
        if other == seat and not short_of_horde(now) and not holds_horde(after, seat, after.effects):
            yield say("coach.troublez.axe-breaks")
        else:
            yield from _distance(other, piles(view, other), now)


def _distance(seat: int, before: list[int], after: list[int]) -> Iterator[Message]:
    was, now = short_of_horde(before), short_of_horde(after)
    if now == 0:
        yield say("coach.troublez.keeps-horde" if was == 0 else "coach.troublez.gets-horde", seat=seat)
    else:
        yield say("coach.troublez.stays-short" if now == was else "coach.troublez.now-short", seat=seat, n=now)


def _horde_flips(view: TroublezView) -> int:
    """How many of the next cards can be placed so that a row gives the mover a horde. None if a row does already."""
    seat = view.active
    near = {
        number: row.cards
        for number, row in enumerate(view.rows, 1)
        if short_of_horde(piles(view, seat, row.cards)) <= 1 + ("NET" in row.cards)
    }
    if not near or any(gives_horde(view, seat, cards) for cards in near.values()):
        return 0
    known: dict[object, bool] = {}  # A zombie's colour makes no difference.

    def gives(number: int, card: str) -> bool:
        if (key := (number, NUMBER.get(card, card))) not in known:
            known[key] = gives_horde(view, seat, (*near[number], card))
        return known[key]

    return sum(count for card, count, rows in _flips(view) if any(gives(n, card) for n in rows if n in near))


def _row_growers(view: TroublezView) -> int:
    """How many of the next cards are zombies that fit a row which has the most, and has some."""
    most = max(map(_zombies, view.rows))
    fullest = {number for number, row in enumerate(view.rows, 1) if _zombies(row) == most}
    return most and sum(count for card, count, rows in _flips(view) if card in NUMBER and rows & fullest)


def _row_starters(view: TroublezView) -> int:
    """How many of the next cards fit only in an unused row."""
    unused = {number for number, row in enumerate(view.rows, 1) if not row.cards}
    return sum(count for _, count, rows in _flips(view) if rows and rows <= unused)


def _flips(view: TroublezView) -> list[tuple[str, int, set[int]]]:
    """Each card that may come next, with its copies and the numbers of the rows that could take it."""
    places = _places(view.rows, view.options["joins"], view.options["colours"])
    return [(card, count, places[card]) for card, count in next_flip(view).items()]


@lru_cache(maxsize=16)  # The rows after a placing are those of the next decision.
def _places(rows: tuple[Row, ...], joins: str, colours: str) -> dict[str, set[int]]:
    options = {"joins": joins, "colours": colours}
    return {card: {int(move.split()[1]) for move in placements(rows, card, options)} for card in CARDS}


def _risk(moment: str, bad: int, size: int) -> Message:
    if not bad:
        return say(f"coach.troublez.safe-{moment}")
    return say(f"coach.troublez.risk-{moment}", bad=bad, of=size, percent=percent(bad / size))


def _zombies(row: Row) -> int:
    return sum(card in NUMBER for card in row.cards)
