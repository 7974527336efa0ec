"""Deck files as their owners write them, in three languages. All are model-written."""

import json

import pytest

from deadhand.core.errors import InputError
from deadhand.games.troublez.cards import DEFAULT_DECK
from deadhand.games.troublez.deck.reader import read_deck

SMALL = {"R1": 2, "R3": 5, "B4": 1, "NET": 6}
AS_SMALL = [
    "Red zombie 1: 2 cards\nRed zombie 3: 5 cards\nBlue zombie 4: 1 card\nNet cards: 6",
    "Red #1 - 2\nRed # 3 - 5\nblue no. 4 = 1\nnets (6)",
    "Red box\nZombies 1-5\nR1 (red 1) 2\nR3 @ 5\n蓝4共1张\n- [x] Net (сеть): 6\nTotal number of cards: 14",
    "Red\n1 2\n2 0\n3 5\nblue 4 1\nnet 6",
    "R1-2, R3-5, B4-1, NET-6",
    "R1 2\nR3 5\nB4 1\nOther cards:\n其他牌：\nОстальные карты:\nNET 6",
    "card,count,use\nR1,2,yes\nR3,5,\nB4,1,1\nNET,6,true",
    "R1*2 R3*5 B4*1 NET*6",
    "two red 1s, five red threes, one blue 4 and six nets.",
    "2 cards of red 1\n5 × R3\n1x blue 4\n6 Nets",
    "# Deck\n\n## Red\n- 1: 2\n- 3: 5\n\n## Blue\n- 4: 1\n\n## Actions\n- **Net**: 6",
    "Red: 1 x2, 3: 5\nBlue\n#4 1\nNet 6",
    "deck:\n  red:\n    1: 2\n    3: 5\n  blue:\n    4: 1\n  net: 6",
    "Box 2\nR1 2 (one is bent)\nR3 5 # 1 lost\nB4 1 // hm\nNET 6 #2 are new\nNote: the nets are worn\nThat's all!",
    "My deck (14 cards), 2-4 players, 3 May 2025\nZombies (8):\nR1 2\nR3 5\nB4 1\nActions: 6\nNET 6\n14 cards in all",
    "Troublez: 83 cards in the box\nR1 2\nR3 5\nSubtotal 7\nB4 1\nNET 6\nSubtotal 7\nTotal 14\nCounted 12/25/2026",
    "Zombies: R1 2, R3 5, B4 1, total 8\nActions: net 6",
    "1) red 1: 2\n2) red 3: 5\n3) blue 4: 1\n4) net: 6",
    "🔴1 ×2\n🔴3 ×5\n🔵4 ×1\nnet ×6",
    "Red: 2 0 5 0 0 (7)\nBlue: 0/0/0/1/0\nNet 6",
    "       5 4 3 2 1\nred    0 0 5 0 2\nblue   0 1 0 0 0\nnet 6",
    "number colour count\n1 red 2\n3 red 5\n4 blue 1\nnet 6",
    "我的牌堆（2025年版）\n红色僵尸1号：2张\n红色僵尸3号：5张\n蓝色僵尸4号：1张\n网子：6张\n共14张",
    "红一两张，红三五张，蓝四一张，捕网六张。",
    "1、红1×2\n2、红3×5\n3、蓝4×1\n4、捕网×6",
    "两张红1、五张红3、一张蓝4、六张捕网",
    "红色：\n1点 2张\n3点 5张\n蓝色：\n4点 1张\n功能牌：\n网 6个\n备注：捕网有点旧",
    "序号，颜色，点数，数量，备注\n1，红，1，2，\n2，，3，5，旧了\n3，蓝，4，1，\n4，捕网，，6，\n合计，，，14，",
    "Моя колода с сетями\nКрасный зомби №1 — 2 шт.\nКрасный зомби №3 — 5 шт.\nСиний зомби №4 — 1 шт.\nСетей — 6",
    "две красные единицы, пять красных троек, одна синяя четвёрка, шесть сетей",
    "К1-2\nК3-5\nС4-1\nСетка-6\nВсего карт: 14",
    "Красные:\nединицы — 2\nтройки — 5\nСиние:\nчетвёрки — 1\nСеть: 6 штук",
    "№;Цвет;Номинал;Кол-во, шт.\n1;красный;1;2,00\n2;красный;3;5\n3;синий;4;1\n4;сеть;;6\n;Итого;;14",
    "Count,Number,Colour,Card\n2,1,red,zombie\n5,3,red,zombie\n1,4,blue,zombie\n6,,,net",
    'id,code,name,qty,price\n1,R1,Red 1,2,0.5\n2,R3,Red 3,5,1\n3,B4,"Cone, blue",1,2\n4,NET,Net,6,3',
    'notes\tcard\tnumber\n"was\nG1 3"\tR1\t2\n\tR3\t5\n\tB4\t1\n\tNET\t6',
    "card,count,card,count\nR1,2,R3,5\nB4,1,NET,6",
    "Thing,Quantity\nR1,2\nR3,5\n,\nThing,Quantity\nB4,one\nNET,6",
    "colour,number,count\nred,1.0,2.0\nred,3.0,5.0\nblue,4.0,1.0\nnet,,6.0\nTotal,8,14",
    "colour,1.0,2.0,3.0,4.0,5.0\nred,2.0,,5.0,,\nblue,,,,1.0,\nnet,6.0",
    "R1,R3,B4,NET,Total\n2,5,1,6,14",
    "number,red,green,blue\n1,2,,\n3,5,-,0\n4,,,1\nTotal,7,0,1\n\naction,count\nnet,6",
    "| | 1 | 2 | 3 | 4 | 5 | Σ |\n|-|-|-|-|-|-|-|\n| Red | 2 | | 5 | | | 7 |\n| Blue | | | | 1 | | 1 |\n\nNet: 6",
    "цвет;1;2;3;4;5;всего\nкрасные;2;0;5;0;0;7\nсиние;0;0;0;1;0;1\nсеть;;;;;;6\nитого;2;0;5;1;0;14",
    '{"red": {"1": 2, "3": 5}, "blue": [0, 0, 0, 1, 0], "actions": {"net": 6}, "total": 14}',
    '{"name": "Box 2", "version": 3, "zombies": {"R1": 2, "R3": 5, "B4": 1}, "action_cards": {"NET": {"count": 6}}}',
    '{"cards": [{"count": 2, "number": 1, "color": "red"}, {"qty": 5, "card": "R3", "note": "B1 2"}, ["B4", 1],'
    ' "6 nets"]}',
    '[["count", "number", "colour"], [2, 1, "red"], [5, 3, "red"], [1, 4, "blue"], [6, null, "net"]]',
    '{"红": [{"点数": 1, "数量": 2}, {"点数": 3, "数量": 5}], "蓝4": "1张", "捕网": 6}',
    'Here is my deck:\n~~~json\n{"options": {"deck": {"R1": 2, "R3": 5, "B4": 1, "NET": 6}, "colours": "free"}}\n~~~',
]
ACTIONS = "barricade 6, axe 7, net 5, shotgun 5"
AS_USUAL = [
    f"Red 1-5: 4 each\nGreen 1 to 5, 4 of each\nBlue 1, 2, 3, 4, 5: 4 each\n{ACTIONS}",
    f"Red, green and blue 1-5 x4\n{ACTIONS}",
    f"Each colour:\n1: 4\n2: 4\n3: 4\n4: 4\n5: 4\n{ACTIONS}",
    f"Red (20 cards)\n1x4 2x4 3x4 4x4 5x4\nGreen: 4 each\nblue,4,4,4,4,4,20\n{ACTIONS}",
    "红绿蓝1到5各4张\n路障6张 斧子7把\n捕网、猎枪各5张\n僵尸共60张\n总计：83",
    f"Standard deck\nRed, green and blue 1-5 x4\nOther cards:\n{ACTIONS}",
    f"红1、2、3各4张，红4、5各4张，绿1、2各4张，绿3、4、5各4张，蓝1-5各4张\n{ACTIONS}",
    "Красные, зелёные и синие от 1 до 5 — по 4 штуки\n6 баррикад, 7 топоров\nСети и ружья по 5",
]


@pytest.mark.parametrize("text", AS_SMALL, ids=range(len(AS_SMALL)))
def test_a_deck_is_read_as_its_owner_meant(text):
    assert read_deck(text) == read_deck(text.upper() if "null" not in text else text) == SMALL
    assert read_deck("\ufeff" + text.replace("\n", " \r\n")) == SMALL


@pytest.mark.parametrize("text", AS_USUAL, ids=range(len(AS_USUAL)))
def test_several_cards_may_share_a_count(text):
    assert read_deck(text) == DEFAULT_DECK


@pytest.mark.parametrize(
    "line",
    [
        *("hatchets: 7", "hatchets seven", "斧仔七张", "斧仔 7张", "секиры — семь", "Yellow 1: 4 cards", "7 hatchets"),
        *("axes: a few", "axes", "an axe as well", "seven or eight axes", "AXE 7-8", "AXE 3+4", "AXE 7?", "~~AXE 7~~"),
        *("green 4", "green 1 2 3 4 5", "green 4 4 4 4", "green 1-5: 20", "1,green,4", "0,G1,4", "G1 G2 4", "绿14张"),
        *(
            "same for green",
            "其他颜色同上",
            "Остальные так же",
            "G1 4 (each colour)",
            "AXE 7 (+2)",
            "AXE 1,000",
            "AXE 1.000",
        ),
        *("Зелёные 1,2,3 - 4 шт", "green 1, 2, 3: 4", "В2 3", "Standard deck, but", "标准牌组，改动如下", "Add these:"),
        *("the rest as in the box", "其他按说明书", "其余不动", "Остальное как в правилах", "All zombies", "Все зомби"),
        *("Note: also 7 axes", "#2 purple 4", "60 zombies", "Total 9", "axe, net: 5", "G5-G1 4", "G1-B3 2", "4: 4 4"),
    ],
)
@pytest.mark.parametrize("place", [1, 2])
def test_a_line_that_might_change_the_deck_is_never_passed_over(line, place):
    with pytest.raises(InputError, match=f"^Line {place}: "):
        read_deck("\n".join([line, "R1 2"] if place == 1 else ["R1 2", line]))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("R1 2\nBox 2\nG1 2", 2),
        ("R1 2\nno nets", 2),
        ("card,count,include\nR1,4,yes\nG2,3,no", 3),
        ('[{"card": "R1", "count": 4, "enabled": false}]', 1),
        ('{"AXE": 9,\n"base": "default"}', 2),
        ('{"AXE": 9,\n"standard": true}', 2),
        ("R1 4 (x2)", 1),
        ("R1 4 (2 sets)", 1),
        ("R1 2\n## Removed\nNET 2", 3),
        ("Red\n4 1\n4 2", 2),
        ("1 red 4\naxe 7", 1),
        ("R1 2\nThe rest as standard", 2),
        ("R1 2\nLost cards:\nNET 2", 3),
        ("Red\n1: 2\nYellow\n2: 2", 4),
        ("Red\n3 x 1\n4 x 2", 2),
        ("card,count,lost\nR1,,4", 2),
        ("card,count\nR1,4,5", 2),
        ("card,count\nR1,4,,G2,3", 2),
        ("card,count\nR1,4\nBox,2", 3),
        ("card,count\nR1,4\nhatchet,some", 3),
        ('card,count,notes\nR1,4,"bent\nG2,3,', 2),
        ("code,name,count\nR1,Green 2,4", 2),
        ("card,first box,second box\nR1,4,3", 2),
        ("R1,G2\nAXE 7", 1),
        ("colour,1,2,3,4,5,Total\nred,4,4,4,4,4,21", 2),
        ("colour,1,2,3,4,5\nred,4,4,4,4,4\nyellow,4,4,4,4,4", 3),
        ("colour,1,2,3,4,5,6\nred,4,4,4,4,4,20", 1),
        ("colour,1,2,3,4,5,Axes\nred,4,4,4,4,4,2", 1),
        ("colour,1,2,3,4,5,hatchets\nred,4,4,4,4,4,2", 2),
        (json.dumps({"deck": {"R1": 4}, "spare": {"NET": 2}}, indent=1), 5),
        (json.dumps({"R1": 4, "hatchets": 7}, indent=1), 3),
        (json.dumps([{"card": "R1", "count": 4}, {"card": "G2"}], indent=1), 7),
        ('{"R1": 4}\nAXE 7', 2),
        ('{"R1": 4, "G2": null}', 1),
        ('{"R1": 4, "G2": []}', 1),
        ('{"R1": 4, "hatchets": "7"}', 1),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_file_that_is_unclear_is_refused_by_its_line(text, line):
    with pytest.raises(InputError, match=f"^Line {line}: "):
        read_deck(text)
