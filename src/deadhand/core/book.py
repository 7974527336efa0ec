"""What a rule book is made of, and a short way of writing one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from deadhand.core.message import Message, as_json, say
from deadhand.core.options import Options, write_value


class Strip(NamedTuple):
    """One labelled line of cards in an example. `covered` is the place of a zombie that lies under a Barricade."""

    label: Message
    cards: tuple[str, ...]
    covered: int | None = None


class Thing(NamedTuple):
    """Part of a picture: a face-down `pile` or `hand` from `deck`, or a line of `count` brains or empty spaces."""

    shape: Literal["pile", "hand", "brains", "space"]
    label: Message
    count: int = 1  # type: ignore[assignment]  # It hides the tuple's method.
    deck: str | None = None


class Block(NamedTuple):
    """A paragraph, a ruling of ours, or a caption under the `rows` of an example or the `lines` of a picture."""

    kind: Literal["text", "ruling", "example", "picture"]
    text: Message
    rows: tuple[Strip, ...] = ()
    lines: tuple[tuple[Thing, ...], ...] = ()

    def to_dict(self) -> dict[str, Any]:
        drawing = {"rows": as_json([row._asdict() for row in self.rows])} if self.rows else {}
        if self.lines:
            drawing["lines"] = as_json([[thing._asdict() for thing in line] for line in self.lines])
        return {"kind": self.kind, "text": self.text.to_dict(), **drawing}


class Section(NamedTuple):
    """A topic. That of a `card` has its code for an id, and opens with a sentence that can stand alone."""

    id: str
    title: Message
    blocks: tuple[Block, ...]
    card: str | None = None

    def to_dict(self) -> dict[str, Any]:
        blocks = [block.to_dict() for block in self.blocks]
        return {"id": self.id, "title": self.title.to_dict(), "card": self.card, "blocks": blocks}


class Book(NamedTuple):
    """`intro` teaches the game in two minutes; `rules` has everything; `strategy` is what docs/studies.md has found."""

    intro: tuple[Section, ...] = ()
    rules: tuple[Section, ...] = ()
    strategy: tuple[Section, ...] = ()
    house_rules: tuple[Message, ...] = ()
    """How the game that this book describes differs from the standard one."""


@dataclass(frozen=True)
class Author:
    """Writes the parts of one game's book from the keys of their messages."""

    game: str

    def section(self, topic: str, *blocks: Block) -> Section:
        return Section(topic, self._say(f"{topic}.title"), blocks)

    def tips(self, *topics: str) -> tuple[Section, ...]:
        return tuple(self.section(f"tip-{topic}", self.text(f"tip-{topic}.why")) for topic in topics)

    def card(self, code: str, *blocks: Block) -> Section:
        return Section(code, say(f"{self.game}.card.{code}"), blocks, code)

    def text(self, key: str, **args: Any) -> Block:
        return Block("text", self._say(key, **args))

    def ruling(self, key: str, **args: Any) -> Block:
        return Block("ruling", self._say(key, **args))

    def example(self, key: str, *rows: Strip, **args: Any) -> Block:
        return Block("example", self._say(key, **args), rows)

    def picture(self, key: str, *lines: tuple[Thing, ...]) -> Block:
        return Block("picture", self._say(key), lines=lines)

    def house_rules(self, options: Options, standard: Options) -> tuple[Message, ...]:
        """A sentence for each option that is not as standard. Who starts is no rule."""
        return tuple(
            self._say(f"house.{name}", n=sum(value.values()))
            if isinstance(value, Mapping)
            else self._say(f"house.{name}.{write_value(value)}")
            for name, value in options.items()
            if name != "first" and value != standard[name]
        )

    def opening(self, house_rules: tuple[Message, ...]) -> tuple[Section, ...]:
        """The house rules in force, if any, and then the box that the game goes with."""
        house = Section("house", say("rules.house"), tuple(Block("text", rule) for rule in house_rules))
        box = Section("box", say("rules.box"), (self.text("box.long"), Block("text", say("rules.unofficial"))))
        return (house, box) if house_rules else (box,)

    def presets(self, presets: Mapping[str, Options], standard: Options) -> list[Block]:
        """What each preset changes."""
        return [
            Block("text", say("rules.preset", name=name, parts=rules))
            for name, options in presets.items()
            if (rules := self.house_rules(options, standard))
        ]

    def _say(self, key: str, **args: Any) -> Message:
        return say(f"rules.{self.game}.{key}", **args)


ABOUT_RULINGS = Block("text", say("rules.about-rulings"))


def strip(label: str, cards: str) -> Strip:
    return Strip(say(f"rules.label.{label}"), tuple(cards.split()))
