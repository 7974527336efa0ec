"""“Match me” on a phone, on a server and on the static site."""

from playwright.sync_api import expect

from deadhand.text.templates import template
from harness.browser.launch import PHONE
from harness.browser.playing import action, click_to_the_end, from_menu


def test_a_loss_counts_once_and_the_next_game_is_a_step_lower(visit, language="ru"):
    def words(code, step):
        return template(f"matched.{code}", language).format(step=step, top=10)

    page = visit(size=PHONE, language=language)
    tile = page.locator("[data-game=lawn].tile")
    tile.get_by_role("radio", name=template("matched.title", language)).check()
    expect(tile.locator(".climb")).to_contain_text(words("step", 3))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    tile.locator("[data-action=play]").click()
    click_to_the_end(page, clicks=6)
    expect(page.locator(".log")).to_contain_text(words("bot", 3))
    from_menu(page, "resign")
    action(page, "confirm").click()
    expect(page.locator(".ending .climb")).to_contain_text(words("down", 2))
    page.reload()
    expect(page.locator(".ending .climb-bars span")).to_have_count(2, timeout=60_000)
    expect(action(page, "onward")).to_be_in_viewport()
    action(page, "onward").click()
    expect(page.locator(".log")).to_contain_text(words("bot", 2))
