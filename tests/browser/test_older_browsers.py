"""What differs in browsers older than the one that runs these tests."""

import pytest
from playwright.sync_api import expect

from harness.browser.launch import PHONE
from harness.browser.playing import action


@pytest.mark.parametrize("lack", ["delete Array.prototype.toSorted", "delete window.CSS; delete [].__proto__.toSorted"])
def test_a_browser_that_is_too_old_is_told_so_in_three_languages(visit, lack):
    page = visit(None, size=PHONE)
    page.add_init_script(lack)
    page.goto("/", wait_until="commit")
    for language, words in (("en", "too old"), ("zh-Hans", "太旧"), ("ru", "слишком старый")):
        expect(page.locator(f"p[lang={language}]")).to_contain_text(words)
    expect(page.get_by_text("Safari 16")).to_have_count(3)
    expect(page.locator("script[type=module], main")).to_have_count(0)


def test_without_popovers_a_notice_shows_over_a_dialog_and_outlasts_it(visit):
    page = visit(None, size=PHONE)
    page.add_init_script("delete HTMLElement.prototype.popover; delete HTMLElement.prototype.showPopover")
    page.goto("/")
    expect(action(page, "play")).to_be_visible()
    page.evaluate("import('/ui/dialog.js').then(({ openDialog }) => openDialog('Title', 'Words'))")
    page.evaluate("import('/ui/toast.js').then(({ toast }) => toast('A long notice. '.repeat(20)))")
    expect(page.locator("dialog[open] > .toast")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("body > .toast")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("system", "chosen", "media", "dark"),
    [
        (False, "auto", "screen", False),
        (True, "auto", "screen", True),
        (True, "light", "screen", False),
        (False, "dark", "screen", True),
        (True, "dark", "print", False),
    ],
)
def test_the_theme_switches_choose_one_colour_of_each_pair(visit, system, chosen, media, dark):
    page = visit(dark=system, settings={"theme": chosen})
    page.emulate_media(media=media)
    expect(page.locator("body")).to_have_css("color", "rgb(245, 240, 228)" if dark else "rgb(45, 34, 56)")
