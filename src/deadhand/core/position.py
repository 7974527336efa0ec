"""A position's text: the lines that all games share, and a sheet from which a game takes its own.

A text is written from a view's `to_dict`, and read into *position data*: the same shape, with None for what is left
to be worked out. docs/formats.md describes the text.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from deadhand.core.errors import InputError, RecordError
from deadhand.core.lexicon import Lexicon
from deadhand.core.message import say
from deadhand.core.options import Options, read_option, write_value
from deadhand.core.record_reader import at_line
from deadhand.core.usertext import MAX_LINE, excerpt, is_fence, numbered_lines, tidy

POSITION_VERSION = 1
MAX_POSITION = 50_000
"""Characters. A position takes a few hundred."""

T = TypeVar("T")
Data = dict[str, Any]

_HEADER = re.compile(r"deadhand ?(?:position|局面|позиция) ?v?([0-9]{1,9})$")
_OPTION = re.compile("(?:option|选项|опция|настройка) ?([a-z_-]+)")
_ENDS = ("end", "结束", "完", "конец")
_GAME = ("game", "游戏", "игра")
_WORDS = {
    "players": "人数, 玩家数, игроков, игроки",
    "seat": "me, 座位, 我, место, я",
    "to act": "turn, 轮到, ход, ходит",
    "step": "步骤, 阶段, шаг, этап",
    "winners": "winner, 胜者, 赢家, победители, победитель",
    "discards": "discard, 弃牌, 弃牌堆, сброс",
    "over": "已结束, окончена",
    "nobody": "spectator, 观众, 旁观, зритель, никто",
    "": "第, 条, 的, 张, 个, 号",
}


def sheet_words(own: Mapping[str, str]) -> Lexicon:
    """The words of a game's headings and of their values, but for cards."""
    return Lexicon(_WORDS | dict(own), {"p": "player, 玩家, и, игрок, игрока"})


def player(seat: int | None) -> str:
    return "nobody" if seat is None else f"p{seat + 1}"


def lines_of(entries: Iterable[tuple[str, Iterable[object] | None]]) -> Iterator[str]:
    """A line for each heading that has something to say."""
    for heading, values in entries:
        if text := " ".join(map(str, values or ())):
            yield f"{heading}: {text}"


def write_position(data: Data, standard: Options, own: Iterable[str]) -> str:
    """`own` are the game's lines. Options are left out where they are `standard`."""
    lines = [f"Deadhand position {POSITION_VERSION}", f"game: {data['game']}", f"players: {data['players']}"]
    for name, value in data["options"].items():
        if value != standard.get(name):
            counts = isinstance(value, Mapping) and " ".join(f"{card}={count}" for card, count in value.items())
            lines.append(f"option {name}: {counts or write_value(value)}")
    to_act = data["to_act"]
    lines += [f"seat: {player(data['seat'])}", f"to act: {player(to_act)}"]
    lines += lines_of([("step", [data["step"]]), ("winners", map(player, data["winners"]))])
    return "\n".join([*lines, *own, "end", ""])


class Sheet:
    """The lines of a position. Each is taken once, by its heading, and a complaint about it names its number."""

    def __init__(self, text: str) -> None:
        self._raw = list(_body(text))
        self._lines: dict[str, tuple[int, str]] = {}
        self._words = sheet_words({})
        self.players = 2
        self._file(lambda heading: "game" if heading in _GAME else None)

    def open(self, words: Lexicon) -> None:
        """Read the other headings, now that the game is known."""

        def key(heading: str) -> str:
            if option := _OPTION.fullmatch(heading):
                return f"option {option[1].replace('-', '_')}"
            return " ".join(sorted(words.split(heading), key=lambda word: word[-1].isdigit()))

        self._words = words
        self._file(lambda heading: None if heading in _GAME else key(heading))

    def take(self, heading: str, read: Callable[[str], T], default: Any = None) -> T | Any:
        if heading not in self._lines:
            return default
        number, value = self._lines.pop(heading)
        with at_line(number):
            return read(value)

    def options(self, check: Callable[[Options], object]) -> Data:
        def read(name: str, text: str) -> object:
            value: object = _counts(text) if "=" in text else read_option(f"{name}={text}")[1]
            check({name: value})
            return value

        names = [heading.removeprefix("option ") for heading in self._lines if heading.startswith("option ")]
        return {name: self.take(f"option {name}", lambda text, name=name: read(name, text)) for name in names}  # type: ignore[misc]

    def close(self) -> None:
        """Refuse any line that nobody took."""
        for heading, (number, _) in self._lines.items():
            with at_line(number):
                raise InputError(say("position.unknown-heading", heading=excerpt(heading)))

    # Ways to read a value

    def numbers(self, text: str) -> list[int]:
        words = self._words.split(text)
        if not all(word.isdigit() and len(word) < 5 for word in words):
            raise InputError(say("position.not-numbers", text=excerpt(text)))
        return [*map(int, words)]

    def number(self, text: str) -> int:
        if len(numbers := self.numbers(text)) != 1:
            raise InputError(say("position.not-numbers", text=excerpt(text)))
        return numbers[0]

    def seats(self, text: str) -> list[int]:
        known = [*map(player, range(self.players))]
        return [known.index(word) for word in self.some_of(known)(text)]

    def seat(self, text: str) -> int | None:
        word = self.one_of([*map(player, range(self.players)), "nobody"])(text)
        return None if word == "nobody" else int(word[1:]) - 1

    def some_of(self, known: Sequence[str]) -> Callable[[str], list[str]]:
        def read(text: str) -> list[str]:
            if not {*(words := self._words.split(text))} <= {*known}:
                raise InputError(say("position.not-among", text=excerpt(text), known=known))
            return words

        return read

    def one_of(self, known: Sequence[str]) -> Callable[[str], str]:
        def read(text: str) -> str:
            if len(words := self.some_of(known)(text)) != 1:
                raise InputError(say("position.not-among", text=excerpt(text), known=known))
            return words[0]

        return read

    def _file(self, key_of: Callable[[str], str | None]) -> None:
        for number, heading, value in self._raw:
            with at_line(number):
                key = key_of(heading)
                if key is not None and self._lines.setdefault(key, (number, value))[0] != number:
                    raise InputError(say("record.twice", heading=excerpt(heading)))


def is_position(text: str) -> bool:
    """Whether a text says that it is a position, and so is no record."""
    return any(_HEADER.search(_plain(raw).lower()) for _, raw in numbered_lines(text[:MAX_POSITION]))


def _plain(raw: str) -> str:
    line = tidy(raw).lstrip("> ")
    return "" if is_fence(line) else line.strip("`~ ")


def _counts(text: str) -> Data:
    counts: Data = {}
    for card, count in map(read_option, re.sub(" ?= ?", "=", text).replace(",", " ").split()):
        if card.upper() in counts:
            raise InputError(say("record.twice", heading=excerpt(card.upper())))
        counts[card.upper()] = count
    return counts


def _body(text: str) -> Iterator[tuple[int, str, str]]:
    """The number, heading and value of each line from the header to `end`. A title and a signature are passed over."""
    if isinstance(text, str) and len(text) > MAX_POSITION:
        raise RecordError(say("position.too-large", limit=MAX_POSITION))
    begun = filled = ended = False
    for number, raw in numbered_lines(text if isinstance(text, str) else ""):
        line = _plain(raw)
        with at_line(number):
            if len(raw) > MAX_LINE:
                raise InputError(say("input.line-too-long", limit=MAX_LINE))
            if header := _HEADER.search(line.lower()):
                if int(header[1]) != POSITION_VERSION:
                    raise InputError(say("position.other-version", version=int(header[1]), known=POSITION_VERSION))
                if filled:
                    raise InputError(say("position.second"))
                begun = True
            elif not begun or not line or line.startswith("#"):
                continue
            elif ended:
                if re.match(r"[^:]{1,20}: ?(\W?[a-z][0-9]{1,2}\b|\|)", line.lower()):
                    raise InputError(say("position.after-end", text=excerpt(raw)))
            elif line.lower().rstrip(".。") in _ENDS:
                ended = True
            elif ":" not in line:
                raise InputError(say("position.unreadable-line", text=excerpt(raw)))
            else:
                heading, _, value = line.partition(":")
                filled, value = True, value.strip()
                yield number, heading.strip().lower(), "" if value == "-" else value
    if not ended:
        raise RecordError(say("position.cut-short" if begun else "position.no-header"))
