"""Reading Lawn's cards and moves as people type them, in any of our languages."""

import re
from collections.abc import Sequence

from deadhand.core.errors import UnreadableMoveError
from deadhand.core.lexicon import Lexicon
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.games.lawn.cards import ORDER, TOOLS

LEXICON = Lexicon(
    words={
        "play": "put, use, 出, 出牌, 打, 打出, 放, 使用, играть, сыграть, ход, положить",
        "claim": "eat, 吃, 吃掉, съесть, есть",
        "draw": "take, 摸, 摸牌, 抽, 抽牌, взять, брать",
        "return": "put back, 放回, 还, вернуть",
        "pass": "略过, 过, 跳过, пас",
        "done": "完成, 结束, 不吃, готово, хватит",
        "troop": "troops, t, 植物僵尸牌, 植物僵尸, 普通牌, 普通, боец, бойца, бойцов",
        "special": "specials, s, 特殊牌, 特殊, особая, особую",
        "discard": "弃, 弃掉, 弃牌, сброс, сбросить",
        "DAVE": "crazy dave, 疯狂戴夫, 戴夫, дейв, дэйв, безумный дейв",
        "ZOMBOSS": "dr zomboss, 僵王博士, 僵王, зомбосс, доктор зомбосс",
        "SUN": "sunflower, 向日葵, подсолнух",
        "TWIN": "twin sunflower, 双子向日葵, 双子, двойной подсолнух",
        "FOG": "迷雾, 雾, туман",
        "POOL": "池塘, пруд, бассейн",
        "PLANTERN": "路灯花, 路灯, фонарик",
        "SHOVEL": "园艺铲子, 铲子, лопата",
        "GLOVE": "园艺手套, 手套, перчатка",
        "BARROW": "wheelbarrow, 园艺推车, 推车, тачка",
        "": "lane, to, on, in, at, 草皮, 第, 块, 号, 到, 在, 脑子, на, в, дорожка, дорожку",
    },
    prefixes={
        "G": "green, 绿, 绿色, з, зелёный, зелёная",
        "Y": "yellow, 黄, 黄色, ж, жёлтый, жёлтая",
        "O": "orange, 橙, 橙色, о, оранжевый, оранжевая",
        "P": "purple, 紫, 紫色, ф, фиолетовый, фиолетовая",
        "B": "brown, 褐, 褐色, 棕, к, коричневый, коричневая",
        "A": "ash, grey, gray, ash grey, 灰, 灰色, с, серый, серая",
    },
)

# A move's shape has C for a card that can lie in a lane and N for a number.
_SHAPES = re.compile(
    "play (C N|PLANTERN|SHOVEL C|(GLOVE|BARROW) C N|BARROW C discard)"
    f"|claim N|draw (troop|special)|return (C|{'|'.join(TOOLS)})|pass|done"
)
_VERBS = ("play", "claim", "draw", "return", "pass", "done")


def read_cards(text: str) -> list[str]:
    """The codes of the cards in `text`."""
    cards = LEXICON.split(text)
    for card in cards:
        if card not in ORDER:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(card)))
    return cards


def read_move(text: str, step: str, decks: Sequence[str]) -> str:
    """The proper spelling of a move. The verb may be left out, and so may the deck when only one of `decks` is left."""
    words = LEXICON.split(text)
    if not words:
        raise UnreadableMoveError(say("move.empty"))
    if words[0] not in _VERBS:
        words.insert(0, _implied_verb(words, step))
    if words == ["draw"] and len(decks) == 1:
        words += decks
    for word in words:
        if word[0].isupper() and word not in ORDER:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(word)))
    shape = " ".join("N" if word.isdigit() else "C" if word in ORDER and word not in TOOLS else word for word in words)
    if not _SHAPES.fullmatch(shape):
        tool = words[1] if words[0] == "play" and words[1:] and words[1] in TOOLS else None
        raise UnreadableMoveError(say(f"lawn.form.{tool or words[0]}"))
    return " ".join(words)


def _implied_verb(words: Sequence[str], step: str) -> str:
    if words[0] in ("troop", "special"):
        return "draw"
    if words[0].isdigit():
        return "claim" if step == "claim" else "play"
    return "return" if step == "return" and len(words) == 1 else "play"
