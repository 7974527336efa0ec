"""What a record holds, and how it is written. docs/formats.md describes the text."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from deadhand.core.options import write_value

RECORD_VERSION = 1
SEAT_RECORD_VERSION = 1
_WIDTH = 64  # Short enough that mail and chat programs do not fold a line.

ActionKind = Literal["move", "undone", "resign", "timeout"]


class Action(NamedTuple):
    """One line of play. An undone move is kept for the reader and is not replayed."""

    kind: ActionKind
    seat: int
    move: str = ""
    line: int = 0


@dataclass
class Deal:
    """One game of a record."""

    seed: int | None = None
    options: dict[str, Any] = field(default_factory=dict)
    shuffles: dict[str, list[list[str]]] = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)
    lines: dict[str, int] = field(default_factory=dict)
    """Where each heading was read, for error messages."""
    hand: list[str] = field(default_factory=list)
    """In a seat's record, which has no seed and no shuffles: what that seat was dealt."""


@dataclass
class Record:
    """A game, or a match of `games` games, with its players."""

    game: str = ""
    players: int = 0
    games: int = 1
    names: dict[int, str] = field(default_factory=dict)
    bots: dict[int, str] = field(default_factory=dict)
    deals: list[Deal] = field(default_factory=list)
    lines: dict[str, int] = field(default_factory=dict)
    seat: int | None = None
    """Whose record it is, if it holds only what one seat saw of one game."""


def write_record(record: Record) -> str:
    header = f"record {RECORD_VERSION}" if record.seat is None else f"seat record {SEAT_RECORD_VERSION}"
    lines = [f"Deadhand {header}", f"game: {record.game}", f"players: {record.players}"]
    if record.games > 1:
        lines.append(f"match: {record.games}")
    lines += [f"name p{seat + 1}: {name}" for seat, name in sorted(record.names.items())]
    lines += [f"bot p{seat + 1}: {bot}" for seat, bot in sorted(record.bots.items())]
    for number, deal in enumerate(record.deals, 1):
        lines += ["", f"deal {number}", f"seed: {deal.seed}"] if record.seat is None else [f"seat: p{record.seat + 1}"]
        lines += _deal_lines(deal)
    return "\n".join([*lines, "", "end", ""])


def _deal_lines(deal: Deal) -> Iterator[str]:
    for name, value in deal.options.items():
        if isinstance(value, Mapping):
            yield from _wrapped(f"option {name}: ", (f"{card}={count}" for card, count in value.items()))
        else:
            yield f"option {name}: {write_value(value)}"
    for deck, orders in deal.shuffles.items():
        for number, order in enumerate(orders, 1):
            yield from _wrapped(f"deck {deck} {number}: ", order)
    if deal.hand:
        yield f"hand: {' '.join(deal.hand)}"
    if deal.actions:
        yield ""
    yield from map(action_line, deal.actions)


def action_line(action: Action) -> str:
    return f"{'' if action.kind == 'move' else action.kind} p{action.seat + 1} {action.move}".strip()


def _wrapped(heading: str, words: Iterable[str]) -> list[str]:
    return textwrap.wrap(" ".join(words), _WIDTH, initial_indent=heading, subsequent_indent=heading)
