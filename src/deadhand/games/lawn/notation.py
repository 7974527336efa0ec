"""Reading Lawn's cards and moves as people type them, in any of our languages."""

import re
from collections.abc import Sequence
from itertools import groupby

from deadhand.core.errors import UnreadableMoveError
from deadhand.core.lexicon import Lexicon, verb_first
from deadhand.core.message import say
from deadhand.core.usertext import MAX_LINE, excerpt
from deadhand.games.lawn.cards import ORDER, SPECIALS, TOOLS

LEXICON = Lexicon(
    words={
        "play": "put, place, use, lay, light, 出, 出牌, 打, 打出, 放, 放入, 放进, 放置, 用, 使用, 点亮, играть, играю, "
        "сыграть, сыграю, ход, хожу, положить, положу, класть, кладу, ставлю, использую, зажечь, зажигаю",
        "claim": "eat, 吃, 吃掉, 声明, съесть, съем, съедаю, есть, ем, заявляю",
        "draw": "take, забрать, забираю, 摸, 摸牌, 抽, 抽牌, 抓, 拿, взять, возьму, брать, беру, тяну, добор, добираю",
        "return": "put back, 放回, 还, вернуть, верну, возвращаю",
        "pass": "略过, 过, 跳过, 不出, пас, пасую, пасовать, пропускаю",
        "done": "stop, not now, decline, 完成, 结束, 停, 不吃, 先不要, готово, всё, хватит, стоп, не сейчас, не есть, "
        "не ем, отказаться, отказываюсь",
        "troop": "troops, t, plant, zombie, 植物僵尸, 植物, 僵尸, 普通, боец, бойца, бойцы, бойцов, растение, зомби",
        "special": "specials, s, 特殊, особ~, особые, особых",
        "kind": "wild, scene, tool, character, 变化, 场景, 道具, 角色, 角色牌",
        "discard": "discards, 弃, 弃掉, 弃牌, сброс, сбросить, сброшу, сбрасываю",
        "DAVE": "crazy dave, 疯狂戴夫, 戴夫, дейв, дейва, дэйв, безумный дейв, безумного дейва",
        "ZOMBOSS": "dr zomboss, 僵王博士, 僵王, зомбосс, зомбосса, доктор зомбосс, доктора зомбосса",
        "SUN": "sunflower, 向日葵, подсолнух",
        "TWIN": "twin sunflower, 双子向日葵, 双子, двойной подсолнух",
        "FOG": "迷雾, 雾, туман",
        "POOL": "池塘, пруд, бассейн",
        "PLANTERN": "路灯花, 路灯, фонарик",
        "SHOVEL": "园艺铲子, 铲子, 铲掉, лопата, лопату, лопатой",
        "GLOVE": "园艺手套, 手套, перчатка, перчатку, перчаткой",
        "BARROW": "wheelbarrow, 园艺推车, 推车, тачка, тачку, тачкой",
        "": "lane, brain, card, deck, the, to, on, in, at, 草皮, 脑子, 牌, 牌堆, 第, 条, 块, 号, 点, 一条, 一张, "
        "一个, 个, 我, 要, 了, 把, 的, 从, 到, 在, 上, 移, "
        "я, на, в, из, дорожка, дорожку, дорожке, мозг, карта, карту, колоды",
    },
    prefixes={
        "G": "green, 绿, 绿色, з, зелён~",
        "Y": "yellow, 黄, 黄色, ж, жёлт~",
        "O": "orange, 橙, 橙色, 橘, 橘色, о, оранжев~",
        "P": "purple, 紫, 紫色, ф, фиолетов~",
        "B": "brown, 褐, 褐色, 棕, 棕色, к, коричнев~",
        "A": "ash, grey, gray, ash grey, 灰, 灰色, с, сер~",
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
    cards = LEXICON.split(text, MAX_LINE)
    for card in cards:
        if card not in ORDER:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(card)))
    return cards


def read_move(text: str, step: str, decks: Sequence[str], legal: Sequence[str]) -> str:
    """The proper spelling of a move. The verb may be left out, and so may the deck when only one is left."""
    words = verb_first(_without_kinds(LEXICON.split(text)), _VERBS)
    if not words:
        raise UnreadableMoveError(say("move.empty"))
    if words[0] not in _VERBS:
        words.insert(0, _implied_verb(words, step))
    if words == ["draw"] and len(decks) == 1:
        words += decks
    if (
        words[0] == "draw" and words[-1].isdigit() and step in ("claim", "draw", "search")
    ):  # "Take 1" may be a card, a deck or a brain.
        raise UnreadableMoveError(say("move.which", moves=legal))
    for word in words:
        if word[0].isupper() and word not in ORDER:
            raise UnreadableMoveError(say("move.no-such-card", card=excerpt(word)))
    shape = " ".join("N" if word.isdigit() else "C" if word in ORDER and word not in TOOLS else word for word in words)
    if not _SHAPES.fullmatch(shape):
        tool = words[1] if words[0] == "play" and words[1:] and words[1] in TOOLS else None
        raise UnreadableMoveError(say(f"lawn.form.{tool or words[0]}"))
    return " ".join(words)


def _without_kinds(words: Sequence[str]) -> list[str]:
    """A special is named once, whatever else it is called: 道具铲子铲掉. With none named, its kind means their deck."""
    named = any(word in SPECIALS for word in words)
    kept = ("special" if word == "kind" else word for word in words if not (named and word in ("kind", "special")))
    return [each for word, same in groupby(kept) for each in ([word] if word in TOOLS else same)]


def _implied_verb(words: Sequence[str], step: str) -> str:
    if words[0] in ("troop", "special"):
        return "draw"
    if words[0].isdigit():
        return "claim" if step == "claim" else "play"
    return "return" if step == "return" and len(words) == 1 else "play"
