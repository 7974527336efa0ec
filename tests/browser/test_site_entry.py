"""A game with real cards on the static site."""

from playwright.sync_api import expect

from harness.bot_games import bot_game
from harness.browser.launch import PHONE
from harness.browser.playing import from_menu
from tests.browser.entering import set_up, tap_in


def test_an_unfinished_game_is_tapped_in_and_reviewed(visit_site):
    game = bot_game("lawn", ("random", "random"), 1)[0]
    page = visit_site("/enter", size=PHONE)
    set_up(page, game, 0)
    tap_in(page, game, 0, 6)
    from_menu(page, "review")
    expect(page.locator(".review-steps .review-grade")).to_be_visible(timeout=120_000)
    expect(page.locator(".stage-tools option")).to_have_text(["You"])
