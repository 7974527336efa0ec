"""The fullest tables fit a small phone, upright and sideways, in every language and theme."""

import pytest

from harness.browser.launch import DESKTOP, PHONE, SIDEWAYS
from tests.browser.axe import assert_accessible
from tests.browser.staging import Staged, crowded_pool, full_lawn_of_three, six_with_long_rows

FAULTS = """() => {
    const faults = [];
    const box = (element) => element.getBoundingClientRect();
    const name = (element) => element.dataset.code ?? element.dataset.spot ?? element.textContent;
    const all = (selector) => [...document.querySelectorAll(`.board :is(${selector})`)];
    for (const each of all(".card, button, .prompt, .stock, .player")) {
        const { left, top, right, bottom } = box(each);
        if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) faults.push(`outside: ${name(each)}`);
    }
    for (const each of all(".formation, .prompt p, .misfit")) {
        const spills = each.scrollWidth > each.clientWidth + 2 || each.scrollHeight > each.clientHeight + 4;
        if (spills) faults.push(`cut off: ${name(each)}`);
    }
    const cards = all(".side > .laid .card, .held .card, .queued .card, .top .card");
    cards.forEach((card, index) => {
        const own = box(card);
        if (own.width < 24 || own.height < 20) faults.push(`too small: ${name(card)}`);
        for (const other of cards.slice(index + 1)) {
            const { left, top, right, bottom } = box(other);
            const shared = Math.min(right - own.left, own.right - left, bottom - own.top, own.bottom - top);
            if (shared > 1) faults.push(`overlap: ${name(card)} and ${name(other)}`);
        }
    });
    return [cards.length, faults];
}"""


@pytest.mark.parametrize(
    ("table", "cards", "language", "dark"),
    [
        (full_lawn_of_three, 58, "ru", False),
        (crowded_pool, 19, "zh", True),
        (six_with_long_rows, 30, "ru", True),
        (six_with_long_rows, 30, "en", False),
    ],
)
def test_a_crowded_table_shows_every_card_whole(server, visit, table, cards, language, dark):
    device = {"size": PHONE, "language": language, "dark": dark, "settings": {"autoForced": False}}
    page = Staged(server, visit, table(), **device).page
    assert_accessible(page)
    for size in (PHONE, SIDEWAYS, DESKTOP):
        page.set_viewport_size(size)
        assert page.evaluate(FAULTS) == [cards, []], size
