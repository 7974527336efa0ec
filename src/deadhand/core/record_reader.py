"""Reading a record's text, as an editor, a chat window or Windows may have left it.

This checks the form alone. Whether the decks and moves make a game is for `table.replay` to say.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from deadhand.core.errors import InputError, RecordError
from deadhand.core.message import say
from deadhand.core.options import read_option
from deadhand.core.record import RECORD_VERSION, SEAT_RECORD_VERSION, Action, ActionKind, Deal, Record
from deadhand.core.usertext import MAX_LINE, clean_name, excerpt, is_fence, numbered_lines, tidy

MAX_RECORD = 2_000_000
"""Characters in a record, and bytes in its file. A whole game takes about 3,000."""
_MAX_AROUND = 10_000
"""Lines of greeting and signature."""

_HEADER = re.compile(r"deadhand (seat )?record v?([0-9]{1,9})$")
_ACTION = re.compile(r"(?:(undone|resign|timeout) )?p([0-9])\b ?(.*)", re.IGNORECASE | re.ASCII)
_P = "(?:p|р|player ?|玩家|и|игрок ?)"
_PLAYER = f"{_P}([0-9])(?![0-9])"
_TYPED_MOVE = re.compile(f"(?:{_PLAYER}|(?:me|я)\\b|我)[ :.,-]*(.+)", re.IGNORECASE)
_COUNTING_OR_REMARK = re.compile(r"^[0-9]{1,4}[.)、] ?|^[-*•] | # .*")
_TYPED_HEADINGS = [
    (re.compile(f"^(?:{spellings})(?= ?:|$)"), heading)
    for spellings, heading in {
        "游戏|игра": "game",
        "人数|玩家数|игроков|игроки": "players",
        "座位|место": "seat",
        "手牌|рука": "hand",
        "结束|完|конец": "end",
        f"(?:name|名字|имя) ?{_PLAYER}": r"name p\1",
        "(?:选项|опция|настройка) ?([a-z_]+)": r"option \1",
    }.items()
]
_NUMBER = "([0-9]{1,6})"
_PART_OF_A_GAME = re.compile(
    r"deal [0-9]+|seed ?: ?-?[0-9]+|deck [a-z]+ [0-9]+ ?:.+|(?:undone )?p[0-9](?: [a-z0-9?]+){1,5}"
    r"|(?:resign|timeout) p[0-9]"
)


@contextmanager
def at_line(number: int, unless: type[InputError] = RecordError) -> Iterator[None]:
    """Turn any complaint about input into a `RecordError` that names the line, `unless` the caller will."""
    try:
        yield
    except (RecordError, unless):
        raise
    except InputError as error:
        raise RecordError(say("input.at-line", line=number, why=error.reason)) from None


def read_record(text: str) -> Record:
    if not isinstance(text, str):
        raise RecordError(say("record.no-header"))
    if len(text) > MAX_RECORD:
        raise RecordError(say("record.too-large", limit=MAX_RECORD))
    reader, last = _Reader(), 1
    for number, raw in numbered_lines(text):
        if raw.strip():
            last = number
            try:
                reader.read(number, raw)
            except InputError:
                with at_line(number):  # Entering it for every line would double the time.
                    raise
    with at_line(last if reader.begun else 1):
        if not reader.ended:
            raise InputError(say("record.cut-short" if reader.begun else "record.no-header"))
    return reader.record


def read_action(line: str, players: int) -> Action:
    """One line of play, as `action_line` writes it."""
    if not (match := _ACTION.fullmatch(line)):
        raise InputError(say("record.unreadable-line", text=excerpt(line)))
    kind, number, move = (match[1] or "move").lower(), int(match[2]), match[3]
    if bool(move) == (kind in ("resign", "timeout")):
        raise InputError(say("record.unreadable-line", text=excerpt(line)))
    # An undone move is never replayed, only written out again.
    return Action(cast(ActionKind, kind), _seat_among(players, number), excerpt(move) if kind == "undone" else move)


def _seat_among(players: int, number: int) -> int:
    if not 1 <= number <= players:
        raise InputError(say("move.no-such-player", number=number, players=players))
    return number - 1


class _Reader:
    def __init__(self) -> None:
        self.record = Record()
        self.begun = self.ended = False
        self._number, self._raw = 0, ""
        self._stray: tuple[int, InputError] | None = None  # A fault, unless a header follows it.
        self._saw_deal = False
        self._around = 0
        headings: list[tuple[str, Callable[..., None]]] = [
            ("game ?: ?(.+)", self._game),
            (f"(players) ?: ?{_NUMBER}", self._count),
            ("(name|bot) p([0-9]) ?:.*", self._player),
            ("option ([a-z_]+) ?: ?(.+)", self._option),
            ("end", self._end),
        ]
        of_whole: list[tuple[str, Callable[..., None]]] = [
            (f"(match) ?: ?{_NUMBER}", self._count),
            (f"deal {_NUMBER}", self._new_deal),
            ("seed ?: ?(-?[0-9]{1,100})", self._seed),
            (f"deck ([a-z]+) {_NUMBER} ?: ?(.+)", self._deck),
        ]
        of_seat: list[tuple[str, Callable[..., None]]] = [
            (f"seat ?: ?{_P}?([0-9])", self._witness),
            ("hand ?: ?(.+)", self._hand),
        ]
        self._is_seats = False
        self._headings = {
            is_seats: [(re.compile(pattern), handle) for pattern, handle in headings + more]
            for is_seats, more in ((False, of_whole), (True, of_seat))
        }

    def read(self, number: int, raw: str) -> None:
        if len(raw) > MAX_LINE:
            raise InputError(say("input.line-too-long", limit=MAX_LINE))
        self._number, self._raw = number, raw
        self._around += self.ended or not self.record.lines
        if self._around > _MAX_AROUND:
            raise InputError(say("record.too-much-else", limit=_MAX_AROUND))
        line = tidy(raw).lstrip("> ")
        line = "" if is_fence(line) else line.strip("`~ ")
        if self._is_seats:
            line = self._as_written(line)
        lower = line.lower()
        if not self.record.lines and self._header(lower):
            pass
        elif not self.begun:  # A title or a greeting.
            self._saw_deal |= lower == "deal 1"
        elif not line or line.startswith("#"):
            pass
        elif _HEADER.search(lower):
            raise InputError(say("record.second"))
        elif self.ended:  # A signature or a remark.
            if _PART_OF_A_GAME.fullmatch(lower) or (self._is_seats and _ACTION.fullmatch(line)):
                raise InputError(say("record.after-end", text=excerpt(raw)))
        elif _ACTION.fullmatch(line):
            self._need(self.record.lines, "players")
            action = read_action(line, self.record.players)
            self._deal.actions.append(Action(action.kind, action.seat, action.move, number))
        elif not self._heading(lower):
            if self.record.lines:
                raise self._unreadable()
            self._stray = self._stray or (number, self._unreadable())

    def _as_written(self, line: str) -> str:
        """A line of a seat's record, which people type in their own words, as we would write it."""
        bare = _COUNTING_OR_REMARK.sub("", line)
        for spellings, heading in _TYPED_HEADINGS:
            if spellings.match(bare.lower()):
                return spellings.sub(heading, bare.lower(), count=1)
        if any(pattern.fullmatch(bare.lower()) for pattern, _ in self._headings[True]):
            return bare
        typed = _TYPED_MOVE.fullmatch(bare)
        seat, move = (int(typed[1]) - 1 if typed[1] else self.record.seat, typed[2]) if typed else (None, "")
        if not (typed and typed[1]):
            for place, name in sorted(self.record.names.items(), key=lambda pair: len(pair[1])):
                if named := re.fullmatch(f"{re.escape(tidy(name))}(?![a-zа-я0-9])[ :.,-]*(.+)", bare, re.IGNORECASE):
                    seat, move = place, named[1]
        is_signature = self.ended and not re.search("[0-9?]", move)
        return bare if seat is None or is_signature or not self.record.lines else f"p{seat + 1} {move}"

    def _header(self, line: str) -> bool:
        """It may come twice before the record begins, as when it is also a mail's subject."""
        if match := _HEADER.search(line):
            known = SEAT_RECORD_VERSION if match[1] else RECORD_VERSION
            if int(match[2]) != known:
                raise InputError(say("record.other-version", version=int(match[2]), known=known))
            if self._saw_deal:
                raise InputError(say("record.second"))
            self.begun, self._stray, self._is_seats = True, None, bool(match[1])
            self.record.deals = [Deal(lines={"deal": self._number})] if self._is_seats else []
        return bool(match)

    def _heading(self, line: str) -> bool:
        for pattern, handle in self._headings[self._is_seats]:
            if match := pattern.fullmatch(line):
                if self._stray:
                    with at_line(self._stray[0]):
                        raise self._stray[1]
                handle(*match.groups())
                return True
        return False

    def _game(self, name: str) -> None:
        self._once(self.record.lines, "game")
        self.record.game = name

    def _count(self, heading: str, count: str) -> None:
        self._once(self.record.lines, heading)
        setattr(self.record, "players" if heading == "players" else "games", int(count))

    def _player(self, heading: str, number: str) -> None:
        self._once(self.record.lines, f"{heading} p{number}")
        entries = self.record.names if heading == "name" else self.record.bots
        if name := clean_name(re.split("[:：]", self._raw, maxsplit=1)[-1]):
            entries[self._seat(number)] = name

    def _new_deal(self, number: str) -> None:
        self._need(self.record.lines, "game", "players")
        if int(number) != len(self.record.deals) + 1:
            raise InputError(say("record.missing", heading=f"deal {len(self.record.deals) + 1}"))
        self.record.deals.append(Deal(lines={"deal": self._number}))

    def _witness(self, number: str) -> None:
        self._once(self.record.lines, "seat")
        self.record.seat = self._seat(number)

    def _hand(self, cards: str) -> None:
        self._once(self._deal.lines, "hand")
        self._deal.hand = [cards]

    def _seed(self, seed: str) -> None:
        self._once(self._deal.lines, "seed")
        self._deal.seed = int(seed)

    def _option(self, name: str, value: str) -> None:
        deal = self._deal
        if "=" not in value:
            self._once(deal.lines, f"option {name}")
            deal.options[name] = read_option(f"{name}={value}")[1]
            return
        deal.lines.setdefault(f"option {name}", self._number)
        counts = deal.options.setdefault(name, {})
        for card, count in map(read_option, re.sub(" ?= ?", "=", value).split()):
            if not isinstance(counts, dict) or card.upper() in counts:
                raise InputError(say("record.twice", heading=excerpt(card.upper())))
            counts[card.upper()] = count

    def _deck(self, deck: str, number: str, cards: str) -> None:
        orders = self._deal.shuffles.setdefault(deck, [])
        if int(number) == len(orders) + 1:
            self._deal.lines[f"deck {deck} {int(number)}"] = self._number
            orders.append([])
        elif not orders or int(number) != len(orders):
            raise InputError(say("record.missing", heading=f"deck {excerpt(deck)} {len(orders) + 1}"))
        orders[-1] += cards.upper().replace(",", " ").split()

    def _end(self) -> None:
        if self._is_seats:
            self._need(self.record.lines, "game", "players", "seat")
        else:
            self._need(self._deal.lines, "seed")
        self.ended = True

    @property
    def _deal(self) -> Deal:
        if not self.record.deals:
            raise InputError(say("record.missing", heading="deal 1"))
        return self.record.deals[-1]

    def _seat(self, number: str) -> int:
        self._need(self.record.lines, "players")
        return _seat_among(self.record.players, int(number))

    def _once(self, lines: dict[str, int], heading: str) -> None:
        if lines.setdefault(heading, self._number) != self._number:
            raise InputError(say("record.twice", heading=excerpt(heading)))

    def _need(self, lines: dict[str, int], *headings: str) -> None:
        for heading in headings:
            if heading not in lines:
                raise InputError(say("record.missing", heading=heading))

    def _unreadable(self) -> InputError:
        return InputError(say("record.unreadable-line", text=excerpt(self._raw)))
