"""The static site as an app: before Python, on a bad line, without a store, and when it is updated."""

import json
import shutil

from playwright.sync_api import expect

from harness.browser.launch import PHONE
from harness.browser.playing import MANUAL, action, click_to_the_end, hand
from harness.browser.site import set_hidden, wait_until_kept
from tests.browser.axe import assert_accessible

DROPPED = "ERR_EMPTY_RESPONSE|ERR_CONNECTION|ERR_FAILED"


def test_pages_show_before_python_and_an_interrupted_download_goes_on(visit_site, host, expected_errors):
    expected_errors.append(DROPPED)
    host.allows = lambda path: "pieces/" not in path
    page = visit_site(size=PHONE, language="ru")
    expect(page.locator(".device .download[data-stalled]")).to_be_visible()
    assert 100_000 < sum(size for _, size in host.sent) < 500_000
    page.locator("#masthead a[href$=rules]").click()
    page.locator(".rules-contents a").nth(2).click()
    page.reload()
    expect(page.locator(page.url[page.url.index("#") :])).to_be_in_viewport()

    def pieces():
        return [path for path, _ in host.sent if "pieces/" in path]

    page.goto("/")
    host.allows = lambda path: "pieces/" not in path or len(pieces()) < 8
    action(page, "play").click()
    expect(page.locator(".site-status progress")).not_to_have_attribute("value", "0")
    expect(page.locator(".site-status [data-stalled]")).to_contain_text("Нет связи")
    assert_accessible(page)
    host.allows = lambda path: True
    expect(page.locator(".board")).to_be_visible(timeout=120_000)
    assert len(pieces()) == len(set(pieces()))


def test_a_friend_needs_a_server_or_is_invited_on_the_one_given(visit_site, host):
    page = visit_site(None, size=PHONE)
    page.route("**/pieces/*", lambda _: None)
    page.goto("/")
    page.get_by_role("link", name="Invite a friend").first.click()
    expect(page.locator(".needs-server")).to_contain_text("needs a server")
    expect(action(page, "start")).to_have_count(0)
    action(page, "together").click()
    expect(action(page, "start")).to_be_visible()

    info = json.loads(next(host.folder.glob("app-*/api/info.json")).read_bytes())
    page.route("**/info.json", lambda route: route.fulfill(json=info | {"site": {"server": "https://cards.test"}}))
    page.reload()
    expect(action(page, "to-server")).to_have_attribute("href", "https://cards.test/new/lawn?with=friend")


def test_opened_as_a_file_or_without_webassembly_it_says_what_it_needs(browser, visit_site, built_site):
    with browser.new_page() as page:
        page.goto((built_site / "index.html").as_uri())
        expect(page.locator("body")).to_contain_text("must come from a web server")
    page = visit_site(None)
    page.add_init_script("delete window.WebAssembly")
    page.goto("/rules")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.locator(".rules-contents")).to_be_visible()


def test_the_database_takes_one_change_to_each_revision_and_all_of_a_write_or_none(visit_site):
    page = visit_site(None)
    page.route("**/pieces/*", lambda _: None)
    page.goto("/rules")

    def ask(*messages):
        script = """async (messages) => {
            const main = document.querySelector("[type=module]").src;
            const { database } = await import(new URL("net/site/database.js", main));
            return Promise.all(messages.map(async (each) => JSON.parse(await database(JSON.stringify(each))).result));
        }"""
        return page.evaluate(script, list(messages))

    def change(name, revision, entry, erase=False):
        header = {"id": name, "code": name[0], "revision": revision, "entries": revision + 1}
        return {"header": header, "added": [entry], "over": revision - 1 if revision else None, "erase": erase}

    assert ask(["write", [change("a", 0, "deal")], 5], ["write", [change("a2", 0, "deal")], 9]) == [True, False]
    assert ask(["write", [change("a", 1, "x")], 3], ["write", [change("a", 1, "y")], 3]) == [True, False]
    assert ask(["write", [change("b", 0, "deal"), change("a", 1, "z")], 3], ["read", "b", 0]) == [False, None]
    whole, later, uptime = ask(["read", "a", 0], ["read", "a", 1], ["uptime"])
    assert (whole["entries"], later["entries"], uptime) == (["deal", "x"], ["x"], 5)
    assert ask(["write", [change("a", 2, "gone", erase=True)], 0], ["headers"]) == [True, []]


def test_a_full_or_newer_store_is_reported_and_the_game_stays_as_it_was(visit_site, host):
    page = visit_site(size=PHONE, settings=MANUAL)
    wait_until_kept(page)
    page.get_by_role("button", name="Play Lawn").click()
    cards = hand(page)
    desk = next(worker for worker in page.workers if worker.evaluate("name") == "desk")
    desk.evaluate("void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') })")
    click_to_the_end(page, clicks=2)
    expect(page.get_by_text("no room left").first).to_be_visible()
    page.reload()
    assert hand(page) == cards
    page.evaluate("new Promise((done) => { indexedDB.open('deadhand', 99).onsuccess = done })")
    page.goto("/games")
    expect(page.get_by_role("alert")).to_contain_text("newer version")


def test_a_new_build_waits_for_the_front_page_of_the_only_tab_and_opens_the_old_game(visit_site, host, tmp_path):
    page = visit_site(size=PHONE, settings=MANUAL)
    wait_until_kept(page)
    page.get_by_role("button", name="Play Lawn").click()
    cards = hand(page)

    host.folder = shutil.copytree(host.folder, tmp_path / "newer")
    old = next(host.folder.glob("app-*"))
    new = old.rename(old.with_name("app-newer"))
    for file in (new / "page.txt", host.folder / "index.html", host.folder / "service-worker.js"):
        file.write_bytes(file.read_bytes().replace(old.name.encode(), b"app-newer"))
    host.sent.clear()
    set_hidden(page, False)
    other = page.context.new_page()
    other.goto("./")
    action(other, "update").click(timeout=120_000)
    expect(other.locator(".toast")).to_contain_text("other tabs")
    other.close()
    page.reload()
    assert (hand(page), page.locator(f'script[src^="{old.name}/main"]').count()) == (cards, 1)

    page.goto("/")
    action(page, "update").click()
    expect(page.locator('script[src^="app-newer/main"]')).to_be_attached()
    assert not [path for path, _ in host.sent if "pieces/" in path]
    host.stop()
    action(page, "continue").click()
    assert hand(page) == cards
    kept = page.evaluate("async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({url}) => url)")
    assert len(kept) > 100
    assert not [url for url in kept if old.name in url]
