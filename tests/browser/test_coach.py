"""Hints, reviews, puzzles and the referee, on a phone."""

import json
import re

from playwright.sync_api import expect

from deadhand.coach.puzzles.collection import shipped
from deadhand.coach.retry import game_before
from deadhand.table.table import Seat, Table
from harness.bot_games import bot_game
from harness.browser.launch import PHONE, http
from harness.browser.tapping import at_rest, tap
from tests.browser.axe import assert_accessible

COMPILING_MS = 300_000


def action(page, name):
    return page.locator(f'[data-action="{name}"]')


def tap_in(page, cards):
    for card in cards.split():
        page.locator(f'.ref-pad [data-card="{card}"]').click()


def opened(server, game, seats=None):
    """The id of a room that holds `game`, and the link to its first person's seat."""
    record = Table(game, seats or [Seat("Ann"), Seat(bot="easy")]).record()
    room = http.post(f"{server.url}/api/imports", content=record).raise_for_status().json()
    return room["id"], f"/r/{room['id']}#seat={room['keys'][0]['token']}"


def part_way(name):
    game, views = bot_game(name, ("easy", "easy"), 1)
    index = next(at for at, view in enumerate(views) if at > 20 and view.seat == 0 and len(view.legal_moves) > 2)
    return game_before(game, index + 1)


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert_accessible(page)


def test_the_referee_asks_one_question_and_its_link_gives_the_same_verdict(visit):
    page = visit("/referee", size=PHONE)
    tap_in(page, "B5 B6 B7 G9")
    expect(action(page, "judge")).to_be_in_viewport(ratio=1)
    assert_fits(page)
    action(page, "judge").click()
    expect(page.get_by_role("heading", name="Is green 8 face up anywhere?")).to_be_visible()
    assert_fits(page)
    action(page, "yes").click()
    expect(page.get_by_role("heading", name="Side 1 may eat this brain.")).to_be_visible()
    action(page, "share").click()
    friend = visit(page.get_by_role("textbox").input_value(), size=PHONE, language="zh", dark=True)
    expect(friend.get_by_role("heading", name="第1方可以声明吃掉这个脑子。")).to_be_visible()
    assert_fits(friend)


def test_full_sides_are_judged_at_once_and_a_tie_asks_who_was_first(visit):
    page = visit("/referee/lawn", size=PHONE)
    tap_in(page, "G1 Y2 O3 B1 A2 P3")
    action(page, "first").last.click()
    expect(page.get_by_role("heading", name="Side 2 may eat this brain.")).to_be_visible()


def test_several_cards_can_be_answered_for_at_once(visit):
    page = visit("/referee/lawn/claim?v=1&side=G7+Y7+O7&side=P9&side=A1+B4", size=PHONE)
    action(page, "several").click()
    for card in ("P8", "G9", "Y9", "O9", "B9"):
        page.locator(f'dialog [data-card="{card}"]').click()
    assert_accessible(page)
    action(page, "ticked").click()
    expect(page.get_by_role("heading", name="Side 1 may eat this brain.")).to_be_visible()


def test_an_impossible_link_names_the_card(visit, expected_errors):
    expected_errors.append("422")
    expect(visit("/referee/lawn?side=G7+Y7&side=G7", size=PHONE).get_by_role("alert")).to_contain_text("green 7")


def test_a_card_of_troublez_is_fitted_and_the_stocks_are_scored(visit):
    page = visit("/referee/troublez", size=PHONE)
    tap_in(page, "R1 G3")
    page.get_by_role("button", name="Flipped card").click()
    tap_in(page, "G4")
    expect(page.locator(".ref-say")).to_contain_text(re.compile("fits in row 2.*must differ from the green 3"))
    assert_fits(page)
    page.get_by_role("link", name="Scores").click()
    page.get_by_label("Hordes", exact=True).first.fill("2")
    page.get_by_label("Zombies numbered 3").last.fill("7")
    expect(page.locator("output")).to_have_text(["20 points", "7 points"])
    expect(page.get_by_text("Player 1 wins!")).to_be_visible()
    assert_fits(page)


def test_a_row_is_taken_as_it_lies_and_a_link_keeps_its_rule_for_the_ends(visit):
    page = visit("/referee/troublez", size=PHONE)
    tap_in(page, "G3 B4")
    page.get_by_role("button", name="Flipped card").click()
    tap_in(page, "R1")
    expect(page.locator(".ref-reasons li").first).to_contain_text("left end")
    expect(page.locator(".ref-slots > [data-landing=left]:first-child")).to_have_count(1)
    expect(visit(page.url).locator(".ref-reasons li").first).to_contain_text("left end")
    page.get_by_label("Where a zombie joins").select_option(label="Only at the right end")
    expect(page.locator(".ref-reasons li").first).to_contain_text("Numbers must rise")

    released = "/referee/troublez/fit?v=1&row=G3&row=B4&row=G5&card=R1&colours=once-per-row"
    for link in (page.url, released):
        page.goto(link)
        expect(page.locator(".ref-reasons li").first).to_contain_text("Numbers must rise")
        expect(page.get_by_label("Where a zombie joins").locator(":checked")).to_have_text("Only at the right end")


def test_a_score_sheet_adds_up_and_is_remembered(visit):
    page = visit("/referee/lawn/sheet", size=PHONE)
    page.get_by_label("Name of player 1").fill("<b>Ann")
    for game, points in enumerate(("5", "３"), 1):
        page.get_by_label(f"<b>Ann, game {game}", exact=True).fill(points)
    page.reload()
    expect(page.locator("tfoot td")).to_have_text(["8", "0"])
    assert_fits(page)


def test_every_paper_prints_on_one_page_in_the_longest_language(visit):
    page = visit(None, size=PHONE, language="ru")
    for path in ("lawn/aid", "troublez/aid", "troublez/sheet"):
        page.goto(f"/referee/{path}")
        expect(page.locator(".ref-paper")).to_be_visible()
        pages = [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]
        assert pages == [1, 1], path


def test_a_puzzle_is_solved_on_the_board_and_stays_solved(visit):
    puzzle = next(puzzle for puzzle in shipped() if puzzle.kind == "proof" and puzzle.level == 1)
    _, card, lane = puzzle.answer[0].split()
    page = visit("/puzzles", size=PHONE)
    expect(page.get_by_role("heading", name="Puzzle of the day")).to_be_visible()
    assert_fits(page)
    page.locator(f'.puzzle-grid a[href$="{puzzle.id}"]').click()
    at_rest(page)
    page.locator(f'[data-spot^="hand:"][data-lit]:not([data-spot="hand:{card}"])').first.click()
    tap(page, f"lane:{lane}")
    expect(page.locator(".puzzle-remark")).to_contain_text("Not that.")
    assert_fits(page)
    tap(page, f"hand:{card}", f"lane:{lane}", f"brain:{puzzle.answer[1].split()[1]}")
    expect(page.get_by_text("Solved!")).to_be_visible()
    assert_fits(page)
    stored = json.loads(page.evaluate("localStorage['deadhand.puzzles']"))
    assert (stored["version"], stored["data"]["solved"]) == (1, {puzzle.id: 1})
    page.goto("/puzzles")
    expect(page.locator(".puzzle-grid [data-solved]")).to_have_count(1)


def test_a_solved_puzzle_of_an_earlier_collection_stays_counted_and_opens_and_the_streak_goes_on(visit):
    page = visit("/nowhere", size=PHONE)
    page.clock.set_fixed_time("2030-01-03T12:00:00")
    stored = {"version": 1, "data": {"solved": {"bust-8ee000": 0}, "days": ["2030-01-01", "2030-01-02"]}}
    page.evaluate("text => localStorage['deadhand.puzzles'] = text", json.dumps(stored))
    page.goto("/puzzles")
    offered = sum(puzzle.game == "troublez" for puzzle in shipped())
    expect(page.locator('[data-game="troublez"] .puzzle-head')).to_contain_text(f"1 of {offered + 1}")
    expect(page.locator(".puzzle-daily .badge")).to_contain_text("2")
    page.goto("/puzzles/bust-8ee000")
    page.locator('.puzzle-choices [data-card="G2"]').click()
    expect(page.get_by_text("Solved!")).to_be_visible()


def test_a_quiz_is_answered_by_tapping_a_card(visit):
    puzzle = next(puzzle for puzzle in shipped() if puzzle.kind == "bust")
    page = visit(f"/puzzles/{puzzle.id}", size=PHONE, language="ru")
    page.locator(f'.puzzle-choices [data-card="{puzzle.answer[0]}"]').click()
    expect(page.get_by_text("Решено!")).to_be_visible()
    assert_fits(page)


def test_a_hint_points_at_its_move_and_goes_when_that_is_made(visit, server):
    page = visit(opened(server, part_way("lawn"))[1], size=PHONE)
    action(page, "hint").click()
    moves = page.locator(".hint-panel [data-move]")
    expect(moves).to_have_count(3, timeout=COMPILING_MS)
    moves.last.click()
    _, card, lane = moves.last.get_attribute("data-move").split()
    expect(page.locator(f'[data-spot="hand:{card}"][data-marked]')).to_be_visible()
    expect(page.locator(".hint-panel")).to_contain_text(re.compile(rf"in lane {lane} · \d+% to win\w"))
    action(page, "odds").click()
    expect(page.locator(".board").get_by_text(re.compile(r"^win \d+%$"))).to_have_count(9)
    assert_fits(page)
    tap(page, f"hand:{card}", f"lane:{lane}")
    expect(moves).to_have_count(0)


def test_people_who_did_not_agree_to_hints_are_offered_none(visit, server):
    page = visit(opened(server, part_way("troublez"), [Seat("Ann"), Seat("Bo")])[1], size=PHONE)
    at_rest(page)
    expect(action(page, "menu")).to_be_visible()
    expect(action(page, "hint")).to_have_count(0)


def test_a_review_shows_the_better_move_and_the_position_can_be_retried(visit, server):
    room, _ = opened(server, bot_game("lawn", ("random", "medium"), 1)[0])
    page = visit(f"/review/{room}", size=PHONE)
    better = page.get_by_role("button", name=re.compile("^Better"))
    expect(better).to_have_attribute("aria-pressed", "true", timeout=COMPILING_MS)
    expect(page.locator(".review-steps")).to_contain_text(re.compile("Blunder|Mistake|Inaccuracy"))
    expect(page.locator(".board [data-marked]").first).to_be_visible()
    expect(page.get_by_role("slider", name="Ann: chance of winning")).to_be_visible()
    assert_fits(page)
    move = better.get_attribute("data-move")

    action(page, "summary").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Turning points.*Luck"))
    assert_accessible(page)
    action(page, "close").click()
    action(page, "retry").click()
    action(page, "easy").click()
    page.wait_for_url("**/r/*")
    expect(page.locator(f'[data-spot="hand:{move.split()[1]}"][data-lit]')).to_be_visible()


def test_a_review_shows_its_progress_and_can_be_cancelled(visit, server):
    room, _ = opened(server, bot_game("troublez", ("easy", "easy"), 1)[0])
    page = visit(None, size=PHONE)
    page.route("**/api/rooms/*/review", lambda _: None)  # The answer never comes.
    with page.expect_request("**/api/rooms/*/review"):
        page.goto(f"/review/{room}")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert_fits(page)
    with page.expect_event("requestfailed"):
        action(page, "cancel").click()
