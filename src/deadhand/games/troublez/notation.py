"""Reading the cards and moves of Troublez as people type them, in any of our languages."""

import re
from collections.abc import Sequence

from deadhand.core.errors import UnreadableMoveError
from deadhand.core.lexicon import Lexicon, verb_first
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.games.troublez.cards import ACTIONS, CARDS, NUMBER

LEXICON = Lexicon(
    words={
        "flip": "f, draw, more, take a card, 翻, 翻牌, 翻开, 再翻, 再来, 继续, 摸, 抽, открыть, открою, "
        "открываю, ещё, дальше, тяну, переворачиваю, взять карту, беру карту, беру ещё",
        "place": "put, 放, 放入, 放进, 放置, положить, положу, класть, кладу, ставлю",
        "cover": "盖, 盖住, 挡住, накрыть, накрою, накрываю, закрыть, закрою, закрываю",
        "take": "t, 拿, 拿走, 收, взять, возьму, брать, беру, забрать, заберу, забираю",
        "stop": "停, 停手, 不翻, стоп, хватит, остановиться, остановлюсь, останавливаюсь",
        "horde": "h, form, 尸潮, 尸群, 组, 组成, орда, орду, собрать, соберу, собираю",
        "run": "1-5, 顺, 顺子, набор",
        "done": "pass, not now, decline, 完成, 结束, 放弃, 先不要, 不组, 不组尸潮, готово, пас, пасую, не сейчас, "
        "не собирать орду, не собираю, отказаться, отказываюсь",
        "BARRICADE": "barricades, 路障, баррикада, баррикады, баррикаду, баррикадой",
        "AXE": "ax, axes, 斧头, 斧, 砍, топор, топоры, топором, рублю",
        "NET": "nets, 网, 捕网, сеть, сети, сетью, ловлю",
        "SHOTGUN": "shotguns, shoot, fire, 猎枪, 霰弹枪, 打, ружьё, ружья, ружьём, стрелять, стреляю",
        "": "row, card, a, the, of, and, to, on, in, from, 第, 行, 排, 牌, 点, 僵尸, 一行, 一张, 一个, 我, 把, "
        "用, 并, 的, 到, 在, 从, я, и, ряд, ряду, один ряд, карту, зомби, в, во, на, у, из, по",
    },
    prefixes={
        "R": "red, 红, 红色, к, красн~",
        "G": "green, 绿, 绿色, з, зелён~",
        "B": "blue, 蓝, 蓝色, с, синий, синяя, синюю, синего",
        "p": "player, 玩家, и, игрок, игрока",
    },
)

# A move's shape has Z for a zombie, N for a number and P for a player.
_SHAPES = re.compile("flip|done|(place|take|horde|axe|shotgun) N|horde run|cover N Z|net N P")
_VERBS = ("flip", "place", "cover", "take", "stop", "horde", "done", "axe", "net", "shotgun")


def read_cards(text: str) -> list[str]:
    """The codes of the cards in `text`."""
    cards = LEXICON.split(text)
    for card in cards:
        if card not in CARDS:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(card)))
    return cards


def read_move(text: str, step: str, flipped: str | None, legal: Sequence[str]) -> str:
    """The proper spelling of a move. The verb may be left out where the step leaves no doubt."""
    words = verb_first(verb_first(LEXICON.split(text), ACTIONS), _VERBS)
    if not words:
        raise UnreadableMoveError(say("move.empty"))
    if words[0] in ("place", "cover") and step == "place" and flipped in words:  # The waiting card may be named.
        words.remove(flipped)
    if words[0] == "stop":
        words = _stop(words[1:], step, legal)
    elif words == ["take"] and step == "flip" and "take 1" in legal:  # A row, or another card?
        raise UnreadableMoveError(say("move.which", moves=[move for move in legal if not move.startswith("horde")]))
    elif words[0] in ACTIONS:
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


def _stop(rest: Sequence[str], step: str, legal: Sequence[str]) -> list[str]:
    """A player who is flipping stops by taking a row. At any other time, to stop is to decline."""
    takes = [move for move in legal if move.startswith("take")]
    if rest := [word for word in rest if word != "take"]:
        return ["take", *rest]
    if step != "flip":
        return ["done"]
    if len(takes) > 1:
        raise UnreadableMoveError(say("move.which", moves=takes))
    return takes[0].split() if takes else ["take", "1"]


def _implied_verb(words: Sequence[str], step: str) -> str:
    if words[0] == "run" or step == "hordes":
        return "horde"
    if step == "place":
        return "cover" if len(words) == 2 else "place"
    return "take"


def _shape(word: str) -> str:
    return "N" if word.isdigit() else "Z" if word in NUMBER else "P" if word[1:].isdigit() else word
