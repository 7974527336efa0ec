import re

import pytest
from rich.cells import cell_len

from deadhand import load_record, new_game
from deadhand.cli.terminal.cards import spelled
from deadhand.cli.terminal.parts import board_of
from deadhand.cli.terminal.requests import Request
from deadhand.cli.terminal.screen import Screen
from deadhand.cli.terminal.vocabulary import answer_in, request_in
from deadhand.core.usertext import tidy
from deadhand.games.rulebook import house_rules
from deadhand.table.table import positions
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from tests.cli.games import random_game, saved, typed
from tests.cli.running import run

pytestmark = pytest.mark.usefixtures("saves")

OPENING = new_game("lawn", seed=7)
CARD = OPENING.view(0).hand[0]
RIVAL_CARD = OPENING.view(1).hand[0]
TURN = f"{CARD} 3\ndraw troop\n"


def lawn(stdin, *flags, **environment):
    return run("play", "lawn", "--seed", 7, *flags, stdin=stdin, **environment)


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("lawn", 2, {}),
        ("lawn", 2, {"claims": "start", "claim_on_pass": True, "first": 1}),
        ("lawn", 3, {"claims": "end"}),
        ("troublez", 2, {"colours": "free", "final_hordes": True}),
        ("troublez", 4, {}),
    ],
)
def test_piped_moves_play_the_very_game_that_the_library_plays(saves, name, players, options):
    game = random_game(name, players, options=options)
    flags = [f"--option={option}={value}" for option, value in options.items()]
    result = run("play", name, "--seed", 1, "--seats", ",".join(["human"] * players), *flags, stdin=typed(game))
    assert (result.status, "✗" in result.out) == (0, False)
    assert saved(saves).game.record() == game.record()
    assert "deadhand replay" in result.out


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "players"), [("lawn", 2), ("lawn", 3), ("troublez", 4)])
def test_a_game_fits_80_columns(name, players, language):
    game = random_game(name, players, seed=3, moves=50)
    stdin = "help\n" + "".join(f"\n{move}\n" for _, move in game.history) + "\nmoves\n"
    flags = ("--seats", ",".join(["human"] * players), "--names", "僵" * 40, "--lang", language)
    lines = run("play", name, "--seed", 3, *flags, stdin=stdin).out.splitlines()[:-1]
    assert max(map(cell_len, lines)) <= 80
    assert len({cell_len(line.partition("│")[0]) for line in lines if "│" in line}) <= 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_every_move_that_is_shown_can_be_typed_back(name, language):
    screen, seen = Screen(), set()
    screen.speaker = Speaker(language)
    for seed in range(3):
        for game in positions(random_game(name, seed=seed)):
            for move in set(game.legal_moves()) - seen:
                assert game.check(spelled(screen, name, move)) == move
                seen.add(move)
    assert len(seen) > 30


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_a_game_is_played_to_the_end_in_the_words_that_it_suggests(saves, name, language):
    game, screen = random_game(name, seed=5), Screen()
    screen.speaker = Speaker(language)
    stdin = "".join(f"\n{spelled(screen, name, move)}\n" for _, move in game.history)
    flags = ("--seed", 5, "--seats", "human,human", "--lang", language)
    out = run("play", name, *flags, stdin=f"?\n{stdin}").out.rpartition("deadhand")[0]
    assert ("✗" in out, saved(saves).game.record()) == (False, game.record())
    assert language == "en" or not re.findall("[A-Za-z]{2,}", out.replace("Ctrl", "").replace("Enter", ""))


@pytest.mark.parametrize("language", LANGUAGES)
def test_requests_are_read_in_the_words_of_the_terminal_and_the_browser(language):
    shown = {f"terminal.command.{name}": name for name in dir(Request) if name[0] != "_" and name != "help"} | {
        "coach.hint": "hint", "coach.odds": "odds", "web.table.undo": "undo", "web.table.take-back": "undo",
        "web.table.resign": "resign", "web.games.export": "save", "web.nav.rules": "rules",
    }  # fmt: skip
    for code, name in shown.items():
        word = Speaker(language)(code)
        assert {request_in(tidy(form)) for form in (word, word.upper(), f"«{word}»", f"{word}！")} == {(name, "")}
    for code, answer in {"web.offer.agree": "yes", "web.replay.back": "back", "web.replay.last": "end"}.items():
        assert answer_in(Speaker(language)(code)) == answer


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("сдаюсь", ("resign", "")),
        ("？", ("help", "")),
        ("规则迷雾", ("rules", "迷雾")),
        ("规则：“迷雾”", ("rules", "迷雾")),
        ("сохранить партию", ("save", "")),
        ("Save ./My Game.txt", ("save", "./My Game.txt")),
        ("take 1", None),
        ("undo 3", None),
        ("вернуть з7 ж2", None),
    ],
)
def test_a_request_is_told_from_a_move(line, meaning):
    assert request_in(tidy(line)) == meaning


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({}, ["Row 1 R1→ [G3]", "Row 2 ←R1", "Row 3 ·"]),
        ({"joins": "right-end"}, ["Row 1 [G3]", "Row 2 ←R1", "Row 3 ·"]),
    ],
)
def test_the_board_shows_at_which_end_a_card_will_land(capsys, options, rows):
    game = new_game("troublez", options={"deck": {"G3": 1, "R1": 2}, **options}, decks={"main": ["G3", "R1", "R1"]})
    for move in ("flip", "place 1", "flip"):
        game.play(move)
    (screen := Screen()).speaker = Speaker("en")
    board_of("troublez").draw_for_move(screen, game.view(0))
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[:3]] == rows


def test_the_opening_words_are_true_of_the_rules_in_force():
    standard, changed = (
        run("play", "troublez", *flags).prose for flags in ((), ("-o", "joins=right-end,colours=free"))
    )
    assert "either end" in standard and "each colour once" in standard
    assert "only the right end" in changed and "Colour does not matter" in changed


def test_a_table_shows_its_house_rules_and_its_book_describes_that_game():
    (rule,) = map(str, house_rules("troublez", 2, {"joins": "right-end"}))
    ruling = Speaker()("rules.troublez.rows.between")
    standard, changed = (
        run("play", "troublez", "--preset", preset, stdin="rules rows\n").prose for preset in ("standard", "one-way")
    )
    assert ("House rules" in standard, ruling in standard) == (False, True)
    assert (f"House rules: {rule}" in changed, ruling in changed) == (True, False)
    assert "House rules: " in lawn("", "--preset", "little-ones").out


@pytest.mark.parametrize("columns", ["40", "80"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_set_up_is_drawn_for_the_players_at_the_table(language, columns):
    out = lawn("rules setup\n", "--players", 3, "--lang", language, COLUMNS=columns).out.partition("> rules")[2]
    assert (out.count("[▒]" * 7), out.count("[▒▒]]"), out.count("●")) == (3, 1, 9)
    assert Speaker(language)("rules.label.brains") in out
    assert max(map(cell_len, out.splitlines()[:-1])) <= int(columns)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_that_is_offered_can_be_typed(language):
    offered = re.split(
        "[,、，]", re.split("[:：]", run("rules", "troublez", "qq", "--lang", language).err, maxsplit=1)[1]
    )
    assert len(offered) > 10
    assert [topic for topic in offered if run("rules", "troublez", topic.strip(" .。\n"), "--lang", language).err] == []


def test_colour_adds_nothing_that_plain_text_lacks():
    coloured = lawn(TURN, FORCE_COLOR="1", TERM="xterm-256color", NO_COLOR="").out
    plain = lawn(TURN).out

    def bare(text):
        return re.sub(r"\x1b\[[0-9;]*m|[\[\]\s]", "", text.rpartition("deadhand resume")[0])

    assert "\x1b[" in coloured
    assert "\x1b[" not in plain
    assert bare(coloured) == bare(plain)


def test_a_blank_piped_line_plays_nothing_even_when_one_move_is_forced(saves):
    run("play", "troublez", stdin="\n\n# a note\n")
    assert saved(saves).game.history == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_piped_moves_are_read_however_they_were_saved(saves, encoding):
    run("play", "troublez", stdin="翻牌\r\n放 １\r\n".encode(encoding))
    assert saved(saves).game.history == [(0, "flip"), (0, "place 1")]


def test_a_refused_move_says_why_and_the_game_goes_on(saves):
    result = lawn(f"{RIVAL_CARD} 3\n{'x' * 20_000}\n{CARD} 3\n")
    assert "You can only use a card from your hand" in result.prose
    assert "at most 10000" in result.prose
    assert saved(saves).game.history == [(0, f"play {CARD} 3")]


def test_names_and_typing_cannot_steer_the_terminal():
    out = lawn("\x1b[2J[bold]\n", "--seats", "human,human", "--names", "\x1b[31m[red]Ann,Bo").out
    assert "\x1b" not in out
    assert "[red]Ann" in out


def test_a_bots_hand_is_never_shown():
    out = lawn("board\nmoves\nhint\n").out
    assert f"[{CARD}]" in out
    assert not set(re.findall(r"\w+", out)) & set(OPENING.view(1).hand)


def test_a_shared_keyboard_shows_a_hand_only_when_its_owner_asks():
    flags = ("--seats", "human,human")
    assert f"[{CARD}]" not in lawn("board\nmoves\nhint\n", *flags).out
    first, _, second = lawn(f"\n{TURN}\n", *flags).out.partition("Pass the keyboard to Player 2")
    kept = f"[{OPENING.view(0).hand[1]}]"
    assert (kept in first, f"[{RIVAL_CARD}]" in first) == (True, False)
    assert (kept in second, f"[{RIVAL_CARD}]" in second) == (False, True)
    assert "Player 1 draws a troop" in second


def test_a_player_who_hoards_specials_is_warned_and_told_what_they_do():
    game = new_game("lawn", seed=7)
    while sum(card[-1].isdigit() for card in game.view(0).hand) > 2:
        game.play(
            "draw special" if game.to_act == 0 and "draw special" in game.legal_moves() else game.legal_moves()[0]
        )
    prose = lawn("".join(f"\n{move}\n" for _, move in game.history) + "\n", "--seats", "human,human").prose
    assert "Careful: you hold only 2 troops" in prose
    assert re.search("A (wild|tool|scene)", prose)


def test_undo_goes_back_to_the_last_decision(saves):
    lawn(f"{TURN}undo\nundo\n")
    table = saved(saves)
    assert table.game.history == []
    assert f"undone p1 play {CARD} 3" in table.record()


def test_between_people_undo_stops_at_a_draw(saves):
    result = lawn(f"{CARD} 1\nundo\n{TURN}undo\n", "--seats", "human,human")
    assert "stops at the last draw" in result.prose
    assert saved(saves).game.history == [(0, f"play {CARD} 3"), (0, "draw troop")]


def test_resigning_loses_a_game_of_two(saves):
    assert "You resign." in lawn("resign\n").out
    assert saved(saves).winners == [1]


def test_with_more_players_a_bot_takes_over_from_one_who_resigns(saves):
    lawn("resign\n", "--seats", "human,random,random")
    table = saved(saves)
    assert (table.is_over, table.seats[0].bot) == (True, "medium")


@pytest.mark.parametrize(("flags", "games"), [((), 1), (("--match",), 3), (("--games", 2), 2)])
def test_a_match_is_played_only_when_asked_for(saves, flags, games):
    out = lawn("resign\n" * 3, *flags).out
    assert len(saved(saves).sheet) == games
    assert (f"Match totals: You 0, Medium bot {5 * games}." in out) == (games > 1)


def test_one_seed_gives_one_game_against_bots(tmp_path):
    for name in "ab":
        lawn("", "--seats", "random,easy", "--save", name)
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert load_record((tmp_path / "a").read_text()).is_over


def test_options_go_on_top_of_a_preset(saves):
    lawn("", "--preset", "Battle Line", "-o", "claim-on-pass=false")
    options = saved(saves).game.options
    assert (options["draw_after_plantern"], options["claim_on_pass"]) == (False, False)


def test_an_owners_deck_is_played_with(saves, tmp_path):
    (tmp_path / "box.csv").write_text("card,count\nR1,2\nAXE,1\n")
    run("play", "troublez", "--players", 3, "--deck", "box.csv")
    game = saved(saves).game
    assert (game.players, game.options["deck"]) == (3, {"R1": 2, "AXE": 1})


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("lawn --seats human,genius", "genius"),
        ("lawn --seats human", "2 to 3 players"),
        ("lawn --players 99999999999", "2 to 3 players"),
        ("lawn --players 3 --seats human,easy", "--seats lists 2"),
        ("lawn --names a,b,c", "more names"),
        ("lawn --preset grown-ups", "little-ones"),
        ("lawn -o claims=never", "after-play"),
        ("lawn --games 0", "1 to 99"),
        ("lawn --think 0", "think must be"),
        ("lawn --deck box.csv", "Troublez only"),
        ("troublez --deck box.csv", "Cannot read box.csv"),
        ("troublez --match", "not in matches"),
    ],
)
def test_a_bad_flag_is_named_before_anything_is_dealt(saves, flags, cause):
    result = run("play", *flags.split())
    assert (result.status, result.out, saves.exists()) == (1, "", False)
    assert cause in result.err
