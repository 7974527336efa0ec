"""Every screen around the boards, at each size, in each language and theme, with a hostile name at the table."""

import pytest
from playwright.sync_api import expect

from harness.browser.launch import DESKTOP, PHONE, SIDEWAYS, http
from harness.browser.playing import action, from_menu
from harness.browser.rooms import Room, over, played, turn_after
from tests.browser.axe import assert_accessible

HOSTILE = "<img src=x onerror=alert(1)>{seat}$&"

DEVICES = {
    "desktop-light-en": {"size": DESKTOP, "language": "en"},
    "phone-dark-ru": {"size": PHONE, "language": "ru", "dark": True},
    "sideways-light-zh": {"size": SIDEWAYS, "language": "zh"},
}


@pytest.fixture(params=DEVICES)
def page(request, visit):
    return visit(None, settings={"name": HOSTILE}, reduced_motion="reduce", **DEVICES[request.param])


def check(page, selector, named=False):
    """The screen is accessible once `selector` shows; if `named`, that shows the hostile name as plain text."""
    expect(page.locator(selector).first).to_be_visible()
    if named:
        expect(page.locator(selector).first).to_contain_text(HOSTILE)
    expect(page.locator("img[onerror]")).to_have_count(0)
    assert_accessible(page)


def test_the_pages_before_a_game(page):
    page.goto("/rules/troublez")
    check(page, ".rules")
    action(page, "settings").click()
    check(page, ".dialog")
    page.goto("/new/troublez?with=friend")
    page.locator("summary").click()
    check(page, ".deck-mix")
    action(page, "start").click()
    check(page, ".lobby-seats", named=True)
    lobby = page.url
    page.locator(".brand").click()
    check(page, ".unfinished", named=True)
    page.context.clear_cookies()
    page.goto(lobby)
    check(page, ".join-form")
    page.goto("/nowhere")
    check(page, ".problem")


def test_the_table_and_its_dialogs(page, server):
    page.goto(Room(server.url, played("lawn", [HOSTILE, "Boris"], turn_after(30), length=3)).link())
    check(page, ".cover", named=True)
    action(page, "uncover").click()
    check(page, ".board", named=True)
    action(page, "menu").click()
    check(page, ".dialog", named=True)
    action(page, "people").click()
    check(page, ".dialog:has(.invitation)", named=True)
    page.keyboard.press("Escape")
    from_menu(page, "resign")
    check(page, ".dialog:has([data-action=confirm])", named=True)
    action(page, "confirm").click()
    check(page, ".ending", named=True)


def test_the_pages_after_a_game(page, server):
    page.goto(Room(server.url, played("troublez", [HOSTILE, "easy", "medium"], over)).link())
    check(page, ".ending", named=True)
    action(page, "replay").click()
    action(page, "last").click()
    check(page, ".board", named=True)
    page.goto("/games")
    check(page, ".room-line", named=True)


def test_the_rules_open_over_the_table_at_the_card_that_was_asked_about(visit):
    page = visit("/nowhere", size=PHONE)
    page.evaluate("import('/ui/rulebook.js').then(({openRules}) => openRules('lawn', 'GLOVE'))")
    expect(page.get_by_role("heading", name="Glove", exact=True)).to_be_in_viewport()
    assert_accessible(page)


def test_the_policy_lets_no_inline_script_run_and_names_no_other_site(visit, server, expected_errors):
    expected_errors.append("Content Security Policy")
    policy = http.get(server.url).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "http"))
    page = visit()
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert page.evaluate("window.ran") is None
