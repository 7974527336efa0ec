import contextlib
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import deadhand
from deadhand.core.game import typed_move
from deadhand.games.lawn.positions import position as lawn
from deadhand.games.troublez.positions import position as troublez
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from deadhand.text.templates import entries, templates
from tests.playing import play, random_play


def lawn_game():
    return lawn({1: "Y1 | O2"}, ["G7 A10 TWIN SUN BARROW SHOVEL PLANTERN", ""])


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("play G7 3", ["g7 3", " PLAY  g7   3\r\n", "绿7 3", "【绿7】3", "出绿色７，３", "ｇ７　３", "\ufeffg7 -> 3"]),
        ("play G7 3", ["green 7 on lane 3", "з7 3", "зеленая 7 на 3", "G07 03", "[G7] 3."]),
        ("play G7 3", ["绿7放3", "绿七 3", "绿七三", "把绿七放到第三条草皮", "在第3条草皮打出【绿7】", "出绿7放3"]),
        ("play G7 3", ["кладу зелёную 7 на дорожку 3", "играю зелёную семёрку на третью", "зелёную семь кладу на три"]),
        ("play A10 1", ["灰十一", "灰十 一", "灰10放第一条"]),
        ("play BARROW Y1 5", ["用推车把黄一移到第五条草皮", "тачкой жёлтую 1 на 5"]),
        ("play A10 9", ["grey 10 9", "灰10 9", "a10 9"]),
        ("play TWIN 2", ["twin sunflower 2", "双子向日葵2"]),
        ("play SUN 2", ["sunflower 2", "向日葵 2"]),
        ("play BARROW Y1 discard", ["wheelbarrow y1 discard", "园艺推车黄1弃掉", "тачка ж1 в сброс"]),
        ("play SHOVEL O2", ["shovel o2", "铲子【橙2】"]),
        (
            "play PLANTERN",
            ["plantern", "路灯花", "Light the Plantern", "点亮路灯花", "Зажечь Фонарик", "зажигаю фонарик"],
        ),
    ],
)
def test_lawn_reads_moves_as_people_type_them(meant, spellings):
    assert {lawn_game().check(typed) for typed in spellings} == {meant}


def test_the_verb_may_be_left_out_where_the_step_leaves_no_doubt():
    assert play(lawn_game(), "g7 3").check("t") == "draw troop"
    assert play(lawn_game(), "plantern, t, t, s").check("g7") == "return G7"
    assert play(lawn({1: "G8 G9 |"}, ["G10", ""]), "g10 1").check("1") == "claim 1"
    assert play(troublez(["R1"], deck="G2"), "f").check("2") == "place 2"
    assert play(troublez(["R1"], deck="BARRICADE"), "f").check("r1 1") == "cover 1 R1"


@pytest.mark.parametrize("typed", ["NET 3 P2", "net 3 from player 2", "сеть 3 у игрока 2", "捕网３ 玩家２"])
def test_troublez_reads_moves_as_people_type_them(typed):
    assert play(troublez(["NET"], ["", "G3"]), "take 1").check(typed) == "net 3 p2"


def drawing():
    return play(lawn_game(), "g7 3")


def claiming():
    return play(lawn({1: "G8 G9 |"}, ["G10", ""]), "g10 1")


def flipping(*rows, then=""):
    game = troublez(rows, ["R1 R2 R3 R4 R5 G2 B2 R2", "G3"], deck="G4")
    return play(game, then) if then else game


@pytest.mark.parametrize(
    ("game", "meant", "spellings"),
    [
        (drawing(), "draw troop", "摸 植物|摸僵尸|摸一张植物僵尸牌|从植物僵尸牌堆摸牌|беру бойца|бойцы|тяну растение"),
        (drawing(), "draw special", "摸特殊牌|特殊牌堆|беру особую карту|возьму из колоды «особые»"),
        (
            claiming(),
            "claim 1",
            "声明吃掉 1|吃掉第一条草皮的脑子|ем 1|съедаю мозг на дорожке 1|eat the brain in lane 1",
        ),
        (claiming(), "done", "Not now|先不要|不吃脑子|Не сейчас|Не есть мозг|стоп"),
        (play(lawn_game(), "plantern, t, t, s"), "return G7", "把绿七放回|возвращаю зелёную 7"),
        (flipping("R1"), "flip", "再翻一张|翻开一张牌|открываю|Открыть карту|открыть ещё|беру карту|flip a card"),
        (flipping("R1"), "take 1", "беру 1|стоп|хватит|停手|stop|拿走第一行|забираю первый ряд"),
        (flipping("R1", "B2"), "take 2", "стоп 2|стоп, беру 2|停手并拿走第二行|拿二|stop and take row 2"),
        (flipping("R1"), "horde run", "Form a horde of 1–5|用1–5组成尸潮|Собрать орду 1–5"),
        (flipping("R1"), "horde 2", "собираю орду 2|组成尸潮 二"),
        (flipping("R1", then="flip"), "place 2", "кладу 2|把绿4放进第2行|кладу зелёную четвёрку во второй ряд|二"),
        (flipping("R1", then="take 1"), "done", "стоп|хватит|不组尸潮|Не собирать орду|先不要|пасую"),
        (drawing(), "draw special", "摸道具|摸一张角色牌"),
        (lawn_game(), "play SHOVEL O2", "用铲子铲掉橙2|道具 铲子 橙2|特殊牌铲子橙二"),
        (lawn_game(), "play G7 3", "кладу з7 на 3-ю|з7 на дорожку №3|我要出绿7放第3个"),
        (flipping("R1", "B2"), "take 2", "беру 2-й ряд|беру ряд №2|我要第二行|不翻了，拿2"),
        (flipping("R1"), "flip", "ещё одну|我要翻牌|flip again"),
        (flipping("R1"), "horde run", "орда 1 2 3 4 5"),
        (flipping("R1"), "horde 2", "собираю орду из двоек"),
        (flipping("R5", "B2", then="flip"), "place 1", "слева|кладу слева в ряд 1|放到第1行左端|place 1 left|з4 в 1"),
        (flipping("R5", "B2", then="flip"), "place 2", "справа|接在第二行的右端"),
        (flipping("R5", "B2", then="flip"), "place 3", "в новый ряд|放进新的一行|new row"),
        (play(troublez(["R1 G4"], deck="BARRICADE"), "f"), "cover 1 G4", "盖绿4|накрываю з4|g4"),
        (flipping("NET", then="take 1"), "net 3 p2", "用捕网拿玩家2的3|сеть у второго игрока тройку|偷2号玩家的3"),
        (flipping("SHOTGUN", then="take 1"), "shotgun 3", "用猎枪打3|стреляю по 3|стреляю из ружья по 3"),
        (flipping("NET", then="take 1"), "net 3 p2", "捕网三 玩家二|ловлю сетью тройку у игрока 2"),
        (
            play(troublez(["R1"], deck="BARRICADE"), "f"),
            "cover 1 R1",
            "用路障盖住第一行的红1|накрываю красного 1 в ряду 1",
        ),
    ],
)
def test_the_words_of_our_screens_numerals_and_the_first_person_are_read(game, meant, spellings):
    assert {typed: game.check(typed) for typed in spellings.split("|")} == dict.fromkeys(spellings.split("|"), meant)


@pytest.mark.parametrize(
    ("game", "typed", "offered"),
    [
        (flipping("R1", "B2", "G3"), "стоп", ["take 1", "take 2", "take 3"]),
        (flipping("R1"), "беру", ["flip", "take 1"]),
        (flipping("R1", "B2"), "拿走一行", ["flip", "take 1", "take 2"]),
        (flipping("R1", "B2", then="flip"), "справа", ["place 1", "place 2"]),
        (drawing(), "беру 1", ["draw troop", "draw special"]),
        (claiming(), "беру 1", ["claim 1", "done"]),
    ],
)
def test_an_ambiguous_word_is_answered_with_a_question(game, typed, offered):
    with pytest.raises(deadhand.UnreadableMoveError, match="Which do you mean") as caught:
        game.play(typed)
    assert caught.value.reason.args["moves"] == offered


@pytest.mark.parametrize("typed", ["7 зелёная 3", "绿七 一条草皮", "绿7 3 略过"])
def test_a_move_that_could_be_misread_is_not_guessed(typed):
    with pytest.raises(deadhand.UnreadableMoveError):
        lawn(hands=["G3 G7", ""]).play(typed)


@pytest.mark.parametrize("typed", ["1 справа", "放到第2行左端", "новый ряд 1", "забрать слева"])
def test_a_card_is_not_placed_at_another_end_than_the_one_named(typed):
    with pytest.raises(deadhand.UnreadableMoveError):
        flipping("R5", "B2", then="flip").play(typed)


def test_a_card_that_is_not_the_flipped_one_is_not_placed():
    with pytest.raises(deadhand.UnreadableMoveError):
        flipping("R1", then="flip").play("把红4放进第2行")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_every_move_in_a_players_words_can_be_typed_back(name, language):
    speaker, seen, shapes = Speaker(language), set(), set()
    for seed in range(12):
        for game in random_play(deadhand.new_game(name, seed=seed), seed):
            for move in set(game.legal_moves()) - seen:
                message = typed_move(game.view(None), move)
                words = speaker.word(message)
                assert game.check(words) == move
                assert words == move if language == "en" else not re.search("[A-Za-z]", words)
                seen.add(move)
                shapes.add(message.code)
    assert shapes == {code for code in entries(name) if ".typed." in code}


@pytest.mark.parametrize(
    ("game", "language", "suggested"),
    [
        (lawn(hands=["Y6", ""]), "zh", "出 黄6 1、出 黄6 2、出 黄6 3"),
        (lawn(hands=["Y6", ""]), "ru", "жёлтая 6 на 1, жёлтая 6 на 2, жёлтая 6 на 3"),
        (troublez(["R1"]), "ru", "открыть, забрать 1"),
    ],
)
def test_a_refusal_suggests_moves_in_the_players_words_and_keeps_their_codes(game, language, suggested):
    with pytest.raises(deadhand.MoveError) as caught:
        game.play("done")
    assert Speaker(language).word(caught.value.reason)[:-1].endswith(suggested)
    assert [*map(game.check, re.split("[,、]", suggested))] == caught.value.reason.args["moves"]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browser_suggests_moves_that_can_be_typed_back(language):
    games = flipping("NET", then="take 1"), lawn_game(), drawing(), claiming()
    reasons = []
    for each in games:
        with pytest.raises(deadhand.MoveError) as caught:
            each.play("pass 9")
        reasons.append(caught.value.reason)
    script = f"""import {{ say, useLanguage }} from "{(Path(deadhand.__file__).parent / "web/i18n.js").as_uri()}";
    useLanguage("{language}", {json.dumps(templates(language))});
    for (const reason of {json.dumps([reason.to_dict() for reason in reasons])}) console.log(say(reason));"""
    node = subprocess.run(
        ["node", "--input-type=module"], input=script, capture_output=True, encoding="utf-8", check=True
    )
    for each, reason, line in zip(games, reasons, node.stdout.splitlines(), strict=True):
        suggested = re.split("[,、]", re.split("[:：]", line)[-1][:-1])
        assert [*map(each.check, suggested)] == reason.args["moves"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_each_example_in_advice_on_a_moves_form_can_be_read(name, language):
    state = deadhand.new_game(name, seed=0)._state
    advice = " ".join(entry[language] for code, entry in entries(name).items() if ".form." in code)
    examples = [text for text in re.findall("[“«](.+?)[”»]", advice) if " " in text]
    assert len(examples) >= 8
    assert len({*map(state.read_move, examples)}) == len(examples)


@pytest.mark.parametrize("typed", ["", "g7", "g11 3", "g73", "g7 3 4", "g7 -3", "g7 3.5", "dance", "9" * 5000, None, 7])
def test_unreadable_moves_are_told_apart_from_illegal_ones(typed):
    with pytest.raises(deadhand.UnreadableMoveError):
        lawn_game().play(typed)


def test_a_refusal_names_the_rule_and_moves_that_would_work():
    with pytest.raises(deadhand.IllegalMoveError, match=r"has room for 3 cards\. You could play: play G7 2, "):
        lawn({1: "Y1 Y5 O9 |"}, ["G1 G7", ""]).play("g7 1")


WORDS = "play claim draw return pass done troop discard take place cover horde run axe net flip p2 p9 0 1 3 10"
CARDS = "G7 Y1 O2 R1 绿 【 ٣ ² GLOVE BARROW SHOVEL PLANTERN BARRICADE \x1b[2J"
PIECES = st.sampled_from(f"{WORDS} {CARDS}".split())
GAMES = [lawn_game(), troublez(["R1"]), play(troublez(["R1"]), "flip"), play(troublez(["R1 AXE NET"]), "take 1")]


@given(st.text(max_size=30) | st.lists(PIECES, max_size=4).map(" ".join), st.sampled_from(GAMES))
def test_any_text_is_a_legal_move_or_a_printable_refusal(text, game):
    with contextlib.suppress(deadhand.MoveError):
        assert game.check(text) in game.legal_moves()
        return
    with pytest.raises(deadhand.MoveError) as caught:
        game.play(text)
    assert str(caught.value).isprintable()
