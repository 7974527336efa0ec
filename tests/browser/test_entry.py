"""Games played with real cards, tapped in on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

import deadhand
from deadhand.games.lawn.cards import SPECIALS, TROOPS
from harness.browser.launch import PHONE
from harness.browser.playing import action, from_menu
from harness.browser.tapping import spot, tap
from tests.browser.axe import assert_accessible
from tests.browser.entering import at_line, pick, set_up, stored_moves, tap_in
from tests.playing import finished, play

COMPILING_MS = 240_000
DECK = {"R1": 3, "G2": 3, "B3": 2, "BARRICADE": 1, "AXE": 1, "NET": 1}
HEAD = "Deadhand seat record 1\ngame: lawn\nplayers: 2\nseat: p1\nhand: G8 G9 G10 Y1 Y2 Y3 O5\n"


def paste(page, text):
    action(page, "text").click()
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    action(page, "use").click()


def pasted(visit, moves, **device):
    page = visit("/enter", size=PHONE, **device)
    paste(page, HEAD + moves.replace("; ", "\n") + "\nend")
    expect(page.locator('.entry[aria-busy="false"] .entry-ask')).to_be_visible()
    return page


def short_lawn():
    """Nine turns and one: the rival draws and plays a special, and the winner overlooks the winning claim once."""
    dealt = ["B1", "B2", "B3", "B4", "B5", "B6", "B7", "G8", "G9", "G10", "Y8", "Y9", "Y10", "O8", "O9", "A1", "O10"]
    decks = {"troop": [*dealt, *(card for card in TROOPS if card not in dealt)]}
    decks["special"] = ["FOG", *(card for card in SPECIALS if card != "FOG")]
    game = deadhand.new_game("lawn", options={"first": 0}, decks=decks)
    rivals = ["B1 4", "FOG 9", "B2 5", "B3 6", "B4 7", "B5 8", "B6 4", "B7 5", "A1 6"]
    own = "G8 1, G9 1, G10 1, claim 1; Y8 2, Y9 2, Y10 2, claim 2; O8 3, O9 3, O10 3, done"
    for rival, turn in zip(rivals, re.split(r"[,;] (?=[A-Z])", own), strict=True):
        play(game, f"{rival}, draw {'special' if rival == 'B1 4' else 'troop'}, {turn}, draw troop")
    for _ in range(3):
        game.play(game.legal_moves()[0])
    return play(game, "claim 3")


def short_troublez():
    return finished(deadhand.new_game("troublez", 2, 1, {"deck": DECK}), 1)


@pytest.mark.parametrize(("make", "graded"), [(short_lawn, 1), (short_troublez, 2)], ids=["lawn", "troublez"])
def test_a_whole_game_is_tapped_in_saved_replayed_reviewed_and_learned_from(visit, make, graded):
    game = make()
    name, page = game.name, visit("/", size=PHONE)
    assert game.is_over
    page.get_by_role("link", name=re.compile("^Enter a game")).click()
    page.locator(f'a[href$="/enter/{name}"]').click()
    expect(page.locator(f'a[href$="/enter/{name}"]')).to_have_attribute("aria-current", "page")
    if name == "troublez":
        page.locator("summary").click()
        page.locator("#deck-list").fill("\n".join(f"{card} {n}" for card, n in DECK.items()))
        action(page, "read-deck").click()
        expect(page.locator("#deck-read")).to_contain_text("✓")
    set_up(page, game, 1)
    taps = tap_in(page, game, 1)
    turns = sum(move.split()[0] in ("play", "pass", "flip", "take") for _, move in game.history)
    assert taps < 3 * turns

    with page.expect_download() as download:
        from_menu(page, "export")
    assert deadhand.load_record(download.value.path().read_text(encoding="utf-8")).record() == game.record(seat=1)
    from_menu(page, "replay")
    expect(page.locator(".transport")).to_contain_text(f"0/{len(game.history)}")
    page.go_back()
    action(page, "review").click()
    expect(page.get_by_role("slider", name="You: chance of winning")).to_be_visible(timeout=COMPILING_MS)
    expect(page.locator(".review-steps .review-grade")).to_be_visible()
    expect(page.locator(".stage-tools option")).to_have_count(graded)
    action(page, "learn").click()
    expect(page).to_have_url(re.compile("/mistakes/[0-9a-f]+"))
    expect(page.locator(f".board.{name}")).to_be_visible()


def test_a_missed_claim_and_draw_are_asked_about_and_an_early_slip_is_mended(visit):
    turns = "p1 G8 1, draw O1; p2 B1 2, troop; p1 G9 1, draw O2; p2 B2 2, troop; p1 G10 1; p2 B3 2, troop; p1 O1 4"
    page = pasted(visit, turns, language="zh")
    expect(page.locator(".entry-mending")).to_contain_text("第10步之前漏了一步")
    assert_accessible(page)
    tap(page, "brain:1")
    pick(page, "A4")
    at_line(page, 14)

    action(page, "moves").click()
    assert_accessible(page)
    page.locator('[data-line="2"]').click()
    expect(page.locator(".entry-mending")).to_contain_text("正在修改第2步")
    pick(page, "P1")
    expect(page.locator(".entry-mending")).to_contain_text("第14步接不上")  # It played the card that was not drawn.
    tap(page, "hand:P1", "lane:4")
    expect(page.locator(".entry-recent")).to_be_visible()
    moves = stored_moves(page)
    assert (moves[1], moves[9:11], moves[-1]) == (
        "p1 draw troop P1",
        ["p1 claim 1", "p1 draw troop A4"],
        "p1 play P1 4",
    )


def test_a_rivals_special_is_traced_to_its_draw_and_a_seen_card_to_its_move(visit):
    page = pasted(visit, "p2 B1 2, troop; p1 G8 1, draw O1", language="ru")
    assert_accessible(page)
    pick(page, "O1")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(re.compile("^4 .*оранжевая 1"))
    action(page, "close").click()
    pick(page, "FOG")
    tap(page, "lane:3")
    action(page, "mends").click()
    page.locator('[data-line="2"]').click()
    at_line(page, 6)
    assert stored_moves(page)[1::3] == ["p2 draw special ?", "p2 play FOG 3"]


def test_typed_text_outlasts_a_refusal_and_a_reload_and_then_keys_and_a_screen_reader_go_on(visit, expected_errors):
    expected_errors.append("entries/readings")
    page = visit("/enter", size=PHONE)
    paste(page, HEAD + "p7 G8 1\nend")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Line 6")
    assert_accessible(page)
    page.reload()
    action(page, "text").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(HEAD + "p7 G8 1\nend")

    page.get_by_role("dialog").get_by_role("textbox").fill(HEAD + "end")
    action(page, "use").click()
    at_line(page, 0)
    for keys, heard in [
        (["Enter", "3"], "You play green 8 in lane 3. Which card did you draw?"),
        (["ArrowDown", "ArrowDown", "Enter"], "Which card did Player 2 play?"),
        (["ArrowRight", "Enter"], "orange 2: now tap where it went."),
        (["5"], "What did you play?"),
    ]:
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#announcer")).to_contain_text(heard)
    assert stored_moves(page) == ["p1 play G8 3", "p1 draw troop O1", "p2 play O2 5", "p2 draw troop ?"]


def test_nothing_is_lost_or_doubled_by_a_double_tap_a_lost_answer_a_reload_or_a_second_tab(visit, expected_errors):
    expected_errors.append("entries/position")
    page = visit("/enter/troublez", size=PHONE, settings={"name": "Bo"})
    page.locator('select[name="seat"]').select_option(index=1)
    expect(page.locator('select[name="seat"] option')).to_have_text(["1. Player 1", "2. Bo"])
    page.get_by_role("textbox").first.fill("<b>Ann</b>")
    page.reload()
    expect(page.get_by_role("textbox").first).to_have_value("<b>Ann</b>")
    assert_accessible(page)
    action(page, "start").press("Enter")
    at_line(page, 0)
    box = page.locator('.picker [data-card="R3"]').bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    at_line(page, 2)

    page.route("**/entries/position", lambda route: route.abort())
    pick(page, "G4")
    expect(action(page, "retry")).to_be_visible()
    page.unroute("**/entries/position")
    page.reload()
    expect(page.locator(".entry-ask")).to_contain_text("green 4")

    other = page.context.new_page()
    other.goto(page.url)
    tap(other, "row:2")
    expect(spot(page, "take:2")).to_be_visible()
    assert stored_moves(page) == ["p1 flip R3", "p1 place 1", "p1 flip G4", "p1 place 2"]
    action(page, "undo").click()
    at_line(other, 3)


def test_an_entry_of_version_1_opens_and_its_hand_is_mended_with_the_moves_kept(visit):
    hand = ["G8", "G9", "G10", "Y1", "Y2", "Y3", "O5"]
    entry = {"game": "lawn", "names": ["", "Bo"], "seat": 0, "options": {}, "hand": hand, "moves": ["p1 play A1 1"]}
    page = visit(None, size=PHONE)
    stored = json.dumps({"version": 1, "data": {"entry": entry, "updated": 0}})
    page.add_init_script(f"localStorage.setItem('deadhand.entry.1-1', {json.dumps(stored)})")
    page.goto("/enter")
    action(page, "open").click()
    expect(page.locator(".entry-mending")).to_contain_text("Move 1 does not follow")
    from_menu(page, "setup")
    pick(page, "O5", "A1")
    action(page, "start").click()
    expect(page.locator(".entry-ask")).to_have_text("Which card did you draw?")
