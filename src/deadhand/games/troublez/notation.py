"""Reading the cards and moves of Troublez as people type them, in any of our languages."""

import re
from collections.abc import Sequence

from deadhand.core.errors import UnreadableMoveError
from deadhand.core.lexicon import Lexicon
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.games.troublez.cards import ACTIONS, CARDS, NUMBER

LEXICON = Lexicon(
    words={
        "flip": "f, draw, 翻, 翻牌, открыть, ещё",
        "place": "put, 放, 放入, 放置, положить",
        "cover": "盖, 盖住, 挡住, накрыть, закрыть",
        "take": "t, 拿, 拿走, 收, взять, забрать",
        "horde": "h, 尸潮, 尸群, орда, орду",
        "run": "顺, 顺子, набор",
        "done": "pass, 完成, 结束, готово, хватит, пас",
        "BARRICADE": "barricades, 路障, баррикада, баррикады",
        "AXE": "ax, axes, 斧头, 斧, топор, топоры",
        "NET": "nets, 网, 捕网, сеть, сети",
        "SHOTGUN": "shotguns, shoot, 猎枪, 霰弹枪, ружьё, ружья",
        "": "row, to, on, in, from, 第, 行, 排, 到, 从, ряд, ряду, в, на, у",
    },
    prefixes={
        "R": "red, 红, 红色, к, красный, красная",
        "G": "green, 绿, 绿色, з, зелёный, зелёная",
        "B": "blue, 蓝, 蓝色, с, синий, синяя",
        "p": "player, 玩家, и, игрок, игрока",
    },
)

# A move's shape has Z for a zombie, N for a number and P for a player.
_SHAPES = re.compile("flip|done|(place|take|horde|axe|shotgun) N|horde run|cover N Z|net N P")
_VERBS = ("flip", "place", "cover", "take", "horde", "done", "axe", "net", "shotgun")


def read_cards(text: str) -> list[str]:
    """The codes of the cards in `text`."""
    cards = LEXICON.split(text)
    for card in cards:
        if card not in CARDS:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(card)))
    return cards


def read_move(text: str, step: str) -> str:
    """The proper spelling of a move. The verb may be left out where the step leaves no doubt."""
    words = LEXICON.split(text)
    if not words:
        raise UnreadableMoveError(say("move.empty"))
    if words[0] in ACTIONS:
        words[0] = "cover" if words[0] == "BARRICADE" else words[0].lower()
    elif words[0] not in _VERBS:
        words.insert(0, _implied_verb(words, step))
    if words[0] == "cover" and len(words) == 3 and words[2].isdigit():
        words[1:] = words[2], words[1]
    for word in words:
        if word[0].isupper() and word not in CARDS:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(word)))
    if not _SHAPES.fullmatch(" ".join(map(_shape, words))):
        raise UnreadableMoveError(say(f"troublez.form.{words[0]}"))
    return " ".join(words)


def _implied_verb(words: Sequence[str], step: str) -> str:
    if words[0] == "run" or step == "hordes":
        return "horde"
    if step == "place":
        return "cover" if len(words) == 2 else "place"
    return "take"


def _shape(word: str) -> str:
    return "N" if word.isdigit() else "Z" if word in NUMBER else "P" if word[1:].isdigit() else word
