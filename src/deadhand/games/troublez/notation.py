"""Reading the cards and moves of Troublez as people type them, in any of our languages."""

import re
from collections.abc import Sequence

from deadhand.core.errors import UnreadableMoveError
from deadhand.core.lexicon import Lexicon, verb_first
from deadhand.core.message import say
from deadhand.core.usertext import MAX_LINE, excerpt
from deadhand.games.troublez.cards import ACTIONS, CARDS, NUMBER
from deadhand.games.troublez.rows import Row

_OF_PLAYER = ("первого", "второго", "третьего", "четвёртого", "пятого", "шестого")

LEXICON = Lexicon(
    words={
        "flip": "f, draw, more, again, one more, take a card, 翻, 翻牌, 翻开, 再翻, 再来, 继续, 摸, 抽, "
        "открыть, открою, открываю, ещё, дальше, тяну, перевернуть, переворачиваю, вытянуть, ещё одну, "
        "взять карту, беру карту, беру ещё",
        "place": "put, 放, 接, 放入, 放进, 放置, положить, положу, класть, кладу, ставлю",
        "cover": "盖, 盖住, 挡住, накрыть, накрою, накрываю, закрыть, закрою, закрываю",
        "take": "t, 拿, 拿走, 收, взять, возьму, брать, беру, забрать, заберу, забираю",
        "stop": "停, 停手, 不翻, 不要, стоп, хватит, всё, достаточно, остановиться, остановлюсь, останавливаюсь",
        "horde": "h, form, 尸潮, 尸群, 组, 组成, орда, орду, собрать, соберу, собираю",
        "run": "1-5, 顺, 顺子, набор",
        "done": "pass, not now, decline, 完成, 结束, 放弃, 先不要, 不组, 不组尸潮, готово, пас, пасую, не сейчас, "
        "не собирать орду, не собираю, отказаться, отказываюсь",
        "BARRICADE": "barricades, 路障, баррикада, баррикады, баррикаду, баррикадой",
        "AXE": "ax, axes, 斧头, 斧, 砍, 砍掉, топор, топоры, топором, рублю, сбрасываю",
        "NET": "nets, 网, 捕网, 偷, сеть, сети, сетью, ловлю, краду",
        "SHOTGUN": "shotguns, shoot, fire, 猎枪, 霰弹枪, 打, ружьё, ружья, ружьём, стрелять, стреляю",
        "left": "left end, 左, 左端, 左边, слева, налево",
        "right": "right end, 右, 右端, 右边, справа, направо",
        "new": "新, 新的一行, нов~",
        **{
            f"p{number}": f"{russian} игрока, {number}号玩家, {chinese}号玩家"
            for number, (russian, chinese) in enumerate(zip(_OF_PLAYER, "一二三四五六", strict=True), 1)
        },
        "": "row, card, it, at, a, the, of, and, to, on, in, from, 第, 行, 排, 牌, 点, 僵尸, 一行, 一张, 一个, 我, 把, "
        "要, 了, 用, 并, 的, 到, 在, 从, я, и, ряд, ряду, один ряд, карту, зомби, в, во, на, у, из, по",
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
    cards = LEXICON.split(text, MAX_LINE)
    for card in cards:
        if card not in CARDS:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(card)))
    return cards


def read_move(text: str, step: str, flipped: str | None, rows: Sequence[Row], legal: Sequence[str]) -> str:
    """The proper spelling of a move. The verb may be left out where the step leaves no doubt."""
    words = LEXICON.split(text)
    if "NET" in words and step == "effects":  # 用捕网拿 is the Net's taking, not a row's.
        words = [word for word in words if word != "take"]
    words = verb_first(verb_first(words, ACTIONS), _VERBS)
    if not words:
        raise UnreadableMoveError(say("move.empty"))
    if (
        step == "place"
        and flipped in words
        and words != [flipped]
        and not _SHAPES.fullmatch(re.sub("[0-9]", "N", text))
    ):
        words.remove(flipped)  # The waiting card may be named. But `axe 1` is a move of its own, and is not legal now.
    if step == "place" and flipped and (described := _described(words, flipped, rows, legal)):
        return described
    if words[0] == "stop":
        words = _stop(words[1:], step, legal)
    elif words == ["take"] and step == "flip" and "take 1" in legal:  # A row, or another card?
        raise UnreadableMoveError(say("move.which", moves=[move for move in legal if not move.startswith("horde")]))
    elif words[0] in ACTIONS:
        words[0] = "cover" if words[0] == "BARRICADE" else words[0].lower()
    elif words[0] not in _VERBS:
        words.insert(0, _implied_verb(words, step))
    if len(words) == 3 and words[2].isdigit() and (words[0] == "cover" or _shape(words[1]) == "P"):
        words[1:] = words[2], words[1]
    if words == ["horde", *"12345"]:
        words = ["horde", "run"]
    for word in words:
        if word[0].isupper() and word not in CARDS:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(word)))
    if not _SHAPES.fullmatch(" ".join(map(_shape, words))):
        raise UnreadableMoveError(say(f"troublez.form.{words[0]}"))
    return " ".join(words)


def _described(words: Sequence[str], flipped: str, rows: Sequence[Row], legal: Sequence[str]) -> str | None:
    """The move that is named by its end, as a new row, or by the zombie to cover alone. A wrong end is refused."""
    named = {word for word in words if word not in ("place", "cover", "BARRICADE")}
    if not (
        named & {"left", "right", "new"} or (flipped == "BARRICADE" and len(named) == 1 and named <= NUMBER.keys())
    ):
        return None
    moves = []
    for move in legal:
        row = rows[int(move.split()[1]) - 1]
        if named <= {*move.split()[1:], row.end_for(flipped) if row.cards else "new"}:
            moves.append(move)
    if len(moves) != 1:
        raise UnreadableMoveError(say("move.which", moves=moves) if moves else say("move.not-now"))
    return moves[0]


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
