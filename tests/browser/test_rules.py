"""The rule book and a table's house rules, on a phone."""

import pytest
from playwright.sync_api import expect

from harness.browser.launch import PHONE
from harness.browser.playing import action, from_menu
from tests.browser.axe import assert_accessible
from tests.browser.staging import Staged, troublez_with

ONE_WAY = "A zombie joins only the right end of a row."


def test_the_front_page_names_the_boxed_games_and_says_that_we_are_unofficial(visit):
    page = visit(size=PHONE)
    for words in ("植物大战僵尸桌游", "Турбозомби", "Battle Line", "unofficial"):
        expect(page.get_by_text(words)).to_be_visible()


@pytest.mark.parametrize(("game", "backs"), [("lawn", 7 + 2 + 7), ("troublez", 1)])
def test_the_contents_lead_to_the_picture_of_the_set_up_and_back(visit, game, backs):
    page = visit(f"/rules/{game}", size=PHONE, language="ru")
    page.locator('.rules-contents [href="#setup"]').click()
    expect(page.locator("#setup .rules-title")).to_be_in_viewport()
    expect(page.locator("#setup .set-up [data-back]")).to_have_count(backs)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.get_by_role("link", name="Содержание").click()
    expect(page.locator(".rules-contents")).to_be_in_viewport()
    assert_accessible(page)


def test_a_table_shows_its_house_rules_and_each_rules_button_describes_them(server, visit):
    page = Staged(server, visit, troublez_with("R1", "", options={"joins": "right-end"}), size=PHONE).page
    address, line = page.url, page.locator(".house-rules")
    expect(line).to_contain_text(ONE_WAY)
    assert_accessible(page)
    for open_rules in (line.click, lambda: from_menu(page, "rules"), page.locator(".board .help").click):
        open_rules()
        expect(page.locator("dialog #house")).to_contain_text(ONE_WAY)
        page.locator('dialog [href="#hordes"]').click()
        expect(page.locator("dialog #hordes")).to_be_in_viewport()
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
    assert page.url == address


def test_a_standard_table_shows_no_house_rules_whoever_starts(server, visit):
    page = Staged(server, visit, troublez_with("R1", "", options={"first": 1}), size=PHONE).page
    from_menu(page, "rules")
    expect(page.locator("dialog #rows")).to_be_attached()
    expect(page.locator(".house-rules, #house")).to_have_count(0)


def test_a_lobby_shows_its_house_rules_to_the_host_and_to_a_guest(visit):
    host = visit("/new/troublez?with=friend", size=PHONE)
    host.get_by_role("radio", name="One way").check()
    action(host, "start").click()
    host.wait_for_url("**/r/*")
    for page in (host, visit(host.url, size=PHONE)):
        expect(page.locator(".terms .house-rule")).to_have_text([ONE_WAY])
        page.get_by_role("button", name="Rules").click()
        expect(page.locator("dialog #house")).to_contain_text(ONE_WAY)
