from pathlib import Path

import pytest

import deadhand
from deadhand.core.game import concede
from deadhand.core.record import Action
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from tests.playing import SETUPS, random_play

SAMPLES = Path(__file__).parent.parent / "samples"
LAWN = "Deadhand position 1\ngame: lawn\nlane 3: B5 B6 | G9\nhand: B7 Y1 Y2 O4 P8 A10 FOG\nend\n"
TROUBLEZ = "Deadhand position 1\ngame: troublez\nrow 1: R1 [G4] B5\nstock p2: R2*2\nend\n"


def with_lines(text, lines):
    return text.replace("end\n", lines.replace("; ", "\n") + "\nend\n")


@pytest.mark.parametrize(("name", "players", "options"), [*SETUPS, ("troublez", 2, {"joins": "right-end"})])
def test_every_view_of_random_play_comes_back_from_its_text(name, players, options):
    for number, game in enumerate(random_play(deadhand.new_game(name, players, 3, options), 3)):
        views = [game.view(game.to_act), game.view([*range(players), None][number % (players + 1)])]
        if players == 2 and number % 7 == 0 and not game.is_over:
            concede(resigned := game.copy(), Action("resign", 0))
            views.append(resigned.view(0))
        for view in views if name == "lawn" or number % players == 0 or game.is_over else ():
            assert deadhand.load_position(view.to_text()) == view, view.to_text()


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_a_position_of_version_1_keeps_its_meaning(name):
    text = (SAMPLES / f"position-1-{name}.txt").read_text(encoding="utf-8")
    view = deadhand.load_position(text)
    assert view.to_text() == text
    standard = {"lawn": ("after-play", True, 0, False, True), "troublez": ("once-per-row", "either-end", False, 0)}
    assert tuple(value for option, value in view.options.items() if option != "deck") == standard[name]


def test_what_is_left_out_is_worked_out():
    lawn, troublez = (deadhand.load_position(text).to_dict() for text in (LAWN, TROUBLEZ))
    assert (lawn["decks"], lawn["hands"][1]) == ({"troop": 44, "special": 9}, {"troops": 7, "specials": 0})
    assert "play B7 3" in lawn["legal_moves"]
    assert troublez["rows"][0] == {"cards": ["R1", "G4", "BARRICADE", "B5"], "covered": 1}
    assert (sum(troublez["deck"].values()), troublez["scores"]) == (77, [0, 2])


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (LAWN, "\ufeffOur game\r\n\r\n> " + LAWN.upper().replace("\n", " \r\n\r\n> ") + "Ann"),
        (
            LAWN,
            "Deadhand 局面 1\n游戏：Lawn\n我：玩家1\n第３条草皮：【褐5】褐6｜绿9\n手牌：褐7黄1黄2橙4紫8灰10迷雾\n结束",
        ),
        (LAWN, "Deadhand позиция 1\nигра: lawn\nдорожка 3: к5, к6 | зелёная 9\nрука: к7 ж1 ж2 о4 ф8 с10 туман\nконец"),
        (TROUBLEZ, "Deadhand position 1\nигра: Турбозомби\nряд 1: к1 [з4] Баррикада с5\nзапас игрока 2: к2 х2\nконец"),
        (TROUBLEZ, "```\nDeadhand position 1\n游戏：涡轮僵尸\n第一行：红1［绿4］蓝5\n玩家2的储备：红2×2\nend\n```"),
    ],
)
def test_a_position_as_people_type_it_reads_like_a_clean_one(clean, typed):
    assert deadhand.load_position(typed) == deadhand.load_position(clean)


@pytest.mark.parametrize(("lines", "owner"), [("first p1: 1", 0), ("first p2: 1", 1), ("eaten p2: 1", 1)])
def test_a_tie_goes_to_the_side_that_is_said_to_be_first(lines, owner):
    view = deadhand.load_position(with_lines(LAWN, f"lane 1: G1 G2 G3 | P1 P2 P3; {lines}"))
    assert view.lanes[0].leader() == owner


@pytest.mark.parametrize(
    ("text", "lines", "named"),
    [
        (LAWN, "lane 4: B7 | -", r"brown 7 \(B7\)"),
        (LAWN, "lane 4: G11 | -", "Line 5.*G11"),
        (LAWN, "lane 4: G1 G2", "Line 5.*2 sides"),
        (LAWN, "lane 10: G1 | -", "lane 10"),
        (LAWN, "lane 3: G1 | -", "lane 3.*twice"),
        (LAWN, "lane 4: G1 G2 G3 G4 | -", "Lane 4"),
        (LAWN, "lane 4: SHOVEL | -", "Shovel.*lane 4"),
        (LAWN, "lane 4: G1@2 | G2@2", "lane 4"),
        (LAWN, "lane 4: G1 G2 G3 | P1 P2 P3", "Lane 4 is tied"),
        (LAWN, "eaten p1: 3", "lane 3"),
        (LAWN, "lane 4: G1 G2 G4 | P1; eaten p1: 4", "lane 4"),
        (LAWN, "lane 4: SUN | -; lane 5: TWIN | -", "Sunflower"),
        (LAWN, "discards: SHOVEL G1", "who played.*Shovel"),
        (LAWN, "option specials: false", "Fog"),
        (LAWN, "option claims: never", "Line 5.*claims"),
        (LAWN, "on top: G1", "green 1"),
        (LAWN, "hand p2: 8 troops", "Player 2 has 8"),
        (LAWN, "decks: 50 troops", "57 troops"),
        (LAWN, "step: claim", "no lane"),
        (
            "Deadhand position 1\ngame: lawn\nhand: G1\nend\n",
            "discards: PLANTERN; specials played: 1 0; step: search; searched: 2",
            "hand holds",
        ),
        (LAWN, "step: draw", "Player 1 has 7"),
        (LAWN, "seat: p1; step: over", "winners"),
        (LAWN, "seat: p3", "p3"),
        (LAWN, "end; lane 4: G1 | -", "after the last line"),
        (LAWN, LAWN, "second position"),
        (TROUBLEZ, "discards: R2*3", r"red 2 \(R2\)"),
        (TROUBLEZ, "row 2: G3 B2", "row 2, blue 2"),
        (TROUBLEZ, "row 2: G1 G2", "row 2, green 2"),
        (TROUBLEZ, "row 2: AXE AXE", "Row 2"),
        (TROUBLEZ, "row 2: G1 BARRICADE", "row 2"),
        (TROUBLEZ, "row 3: G1", "Row 2"),
        (TROUBLEZ, "stock p1: AXE", "Axe"),
        (TROUBLEZ, "step: place", "flipped"),
        (TROUBLEZ, "row 2: B3; row 3: B3; step: place; flipped: B3", "blue 3"),
        (TROUBLEZ, "step: hordes", "no move"),
        (TROUBLEZ, "step: collect", "active"),
        (TROUBLEZ, "passes left: 0", "passes left"),
    ],
    ids=lambda value: value[-24:],
)
def test_an_impossible_position_is_refused_with_its_fault_named(text, lines, named):
    with pytest.raises(deadhand.RecordError, match=f"(?i){named}") as caught:
        deadhand.load_position(with_lines(text, lines))
    assert len({Speaker(language).word(caught.value.reason) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (None, "not a position"),
        (LAWN[:-4], "cut off"),
        (LAWN.replace("n 1", "n 2"), "version 2"),
        ("x" * 60_000, "large"),
    ],
    ids=range(4),
)
def test_a_text_that_is_no_whole_position_is_refused(text, named):
    with pytest.raises(deadhand.RecordError, match=named):
        deadhand.load_position(text)
