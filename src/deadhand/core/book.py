"""What a rule book is made of, and a short way of writing one."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from deadhand.core.message import Message, as_json, say


class Strip(NamedTuple):
    """One labelled line of cards in an example. `covered` is the place of a zombie that lies under a Barricade."""

    label: Message
    cards: tuple[str, ...]
    covered: int | None = None


class Block(NamedTuple):
    """A paragraph, a ruling of ours, or a drawn example with its caption."""

    kind: Literal["text", "ruling", "example"]
    text: Message
    rows: tuple[Strip, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        drawing = {"rows": as_json([row._asdict() for row in self.rows])} if self.rows else {}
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

    intro: tuple[Section, ...]
    rules: tuple[Section, ...]
    strategy: tuple[Section, ...]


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

    def text(self, key: str) -> Block:
        return Block("text", self._say(key))

    def ruling(self, key: str) -> Block:
        return Block("ruling", self._say(key))

    def example(self, key: str, *rows: Strip) -> Block:
        return Block("example", self._say(key), rows)

    def _say(self, key: str) -> Message:
        return say(f"rules.{self.game}.{key}")


ABOUT_RULINGS = Block("text", say("rules.about-rulings"))


def strip(label: str, cards: str) -> Strip:
    return Strip(say(f"rules.label.{label}"), tuple(cards.split()))
