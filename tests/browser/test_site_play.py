"""Solo play on the static site. The tests that need nothing but pages are the very ones that run on a server."""

import sys

import pytest
from playwright.sync_api import expect

import deadhand
from deadhand.core.game import deal_of
from deadhand.table.table import Seat, Table
from harness.bot_games import bot_game
from harness.browser.launch import PHONE
from harness.browser.playing import MANUAL, action, click_to_the_end, hand
from harness.browser.site import wait_until_kept
from harness.browser.tapping import at_rest
from tests.browser import test_coach, test_matched, test_mistakes, test_tutorials
from tests.browser.test_whole_games import assert_ending_agrees

for _test in (
    test_coach.test_the_referee_asks_one_question_and_its_link_gives_the_same_verdict,
    test_coach.test_an_impossible_link_names_the_card,
    test_coach.test_a_card_of_troublez_is_fitted_and_the_stocks_are_scored,
    test_coach.test_a_puzzle_is_solved_on_the_board_and_stays_solved,
    test_matched.test_a_loss_counts_once_and_the_next_game_is_a_step_lower,
    test_mistakes.test_a_slip_comes_back_until_it_is_solved_at_the_first_try,
    test_tutorials.test_a_wrong_answer_gets_the_rules_reason_or_a_nudge_and_then_the_hand,
):
    setattr(sys.modules[__name__], _test.__name__, _test)


@pytest.fixture
def visit(visit_site):
    return visit_site


def open_page(page, name):
    """By the app's own links, since each reload starts Python again."""
    page.locator(f'a[href$="page=/{name}"]').first.click()


def exported(page):
    with page.expect_download() as download:
        action(page, "export").click()
    return deadhand.load_record(download.value.path().read_text(encoding="utf-8"))


def bring(page, record: bytes):
    page.locator("input[type=file]").set_input_files({"name": "game.txt", "mimeType": "text/plain", "buffer": record})


def test_lawn_is_played_to_the_end_across_a_killed_tab_and_its_record_replays_natively(visit):
    first = visit(settings=MANUAL, reduced_motion="reduce")
    first.get_by_role("button", name="Play Lawn").click()
    assert click_to_the_end(first, clicks=10) == 10
    expect(first.locator(".board[data-at-rest] [data-lit]").first).to_be_visible()
    before, address = (hand(first), first.locator(".log li").all_text_contents()), first.url
    page, other = first.context.new_page(), first.context.new_page()
    first.close()
    for tab in (page, other):
        tab.goto(address)
        assert (hand(tab), tab.locator(".log li").all_text_contents()) == before
    click_to_the_end(page, clicks=4)
    expect(page.locator(".board[data-at-rest] [data-lit]").first).to_be_visible()
    expect(other.locator(".log li")).to_have_text(page.locator(".log li").all_text_contents())
    click_to_the_end(page)
    other.goto("?page=/games")
    assert_ending_agrees(page, exported(other))


def test_once_installed_it_plays_hints_reviews_and_referees_with_the_host_gone(visit, host):
    page = visit(size=PHONE, settings=MANUAL)
    wait_until_kept(page)
    test_coach.assert_fits(page)
    manifest = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in manifest["installabilityErrors"]} <= {"in-incognito"}
    host.stop()
    page.reload()
    wait_until_kept(page)

    page.locator('[data-game="troublez"] label', has_text="Hard").click()
    page.get_by_role("button", name="Play Troublez").click()
    action(page, "hint").click()
    expect(page.locator(".hint-panel [data-move]").first).to_be_visible()
    action(page, "hint").click()
    assert click_to_the_end(page, clicks=12) == 12
    expect(page.locator(".log")).to_contain_text("Hard bot")
    expect(page.locator(".table-news")).to_be_empty()  # No weaker bot stands in.

    page.go_back()
    open_page(page, "games")
    game = test_coach.game_before(bot_game("lawn", ("random", "medium"), 1)[0], 13)
    table = Table(game, [Seat("Аня"), Seat(bot="medium")])
    table.resign(0)
    bring(page, table.record().encode())
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("slider", name="Аня: chance of winning")).to_be_visible(timeout=120_000)
    page.evaluate("history.go(-2)")
    again = exported(page)
    assert (again.history, deal_of(again).shuffles, again.winners) == (game.history, deal_of(game).shuffles, [1])

    open_page(page, "referee")
    test_coach.tap_in(page, "G1 Y2 O3 B1 A2 P3")
    action(page, "first").click()
    expect(page.get_by_role("heading", name="Side 1 may eat this brain.")).to_be_visible()


def test_a_native_game_goes_on_against_medium_and_a_backup_takes_it_to_another_device(visit):
    page = visit("/games", size=PHONE, settings=MANUAL | {"name": "Ann"})
    bring(page, Table(test_coach.part_way("lawn"), [Seat("Ann"), Seat(bot="medium")]).record().encode())
    at_rest(page)
    assert click_to_the_end(page, clicks=5) == 5
    expect(page.locator(".board[data-at-rest] [data-lit]").first).to_be_visible()
    cards = hand(page)
    page.get_by_role("link", name="Home").click()
    with page.expect_download() as download:
        action(page, "backup").click()

    other = visit(size=PHONE, settings=MANUAL)
    wait_until_kept(other)
    bring(other, b"Deadhand record 1")
    expect(other.locator(".toast")).to_contain_text("not a Deadhand backup")
    bring(other, download.value.path().read_bytes())
    action(other, "continue").click()
    assert hand(other) == cards
    assert other.evaluate("JSON.parse(localStorage['deadhand.settings']).data.name") == "Ann"
