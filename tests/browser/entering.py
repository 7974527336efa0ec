"""Tapping in a game as one of its players would."""

from playwright.sync_api import expect

from deadhand.core.game import seen_moves
from deadhand.core.record import action_line
from deadhand.table.transcript import Entry
from harness.browser.playing import action

_STORED = (
    "JSON.parse(localStorage[`deadhand.entry.${decodeURIComponent(location.href).split('/enter/')[1].split('/')[0]}`])"
)

# A whole game takes some hundred taps, so they are made within the page. Each must land on its own target.
_TAP_IN = """async (lines) => {
  const stage = document.querySelector(".entry");
  const stored = () => STORED.data.entry.moves;
  async function tap(selector) {
    for (const deadline = Date.now() + 20000; Date.now() < deadline; await new Promise((go) => setTimeout(go, 2))) {
      const target = stage.matches('[aria-busy="false"]') && stage.querySelector(selector);
      const box = target && target.getBoundingClientRect();
      if (!box) continue;
      const under = (share) => document.elementFromPoint(box.x + share * box.width, box.y + box.height / 2);
      if ([0.5, 0.15, 0.85].some((share) => target.contains(under(share)))) return target.click();
    }
    throw new Error(`${selector} cannot be tapped after ${stored().slice(-3)}`);
  }
  const { layoutOf } = await import(document.querySelector("script[type=module]").src.replace("main", "boards/index"));
  let taps = 0;
  for (const [at, line] of lines.entries()) {
    while (!stage.matches('[aria-busy="false"]')) await new Promise((go) => setTimeout(go, 2));
    const [player, ...words] = line.split(" ");
    const move = words.join(" ");
    const card = words.find((word) => /^[A-Z]/.test(word));
    const spots = layoutOf(stage.dataset.game).pathOf(move, { to_act: player[1] - 1 });
    let path = spots.map((spot) => `.board[data-at-rest] [data-spot="${spot}"][data-lit]`);
    if (stored().length > at) path = stored()[at] === line ? [] : ['[data-action="instead"]'];
    else if (stage.querySelector(`.entry-ask [data-action="${move}"]`)) path = [`[data-action="${move}"]`];
    else if (stage.matches("[data-pad]") && card) path = [`.picker [data-card="${card}"]`, ...path.slice(1)];
    for (const selector of path) {
      if (stored()[at] === line) break;
      await tap(selector);
      taps += 1;
    }
  }
  return taps;
}""".replace("STORED", _STORED)


def stored_moves(page):
    return page.evaluate(_STORED)["data"]["entry"]["moves"]


def pick(page, *cards):
    for card in cards:
        page.locator(f':is(.entry[aria-busy="false"], .entry-hand) .picker [data-card="{card}"]').click()


def at_line(page, count):
    expect(page.locator(f'.entry[aria-busy="false"][data-lines="{count}"]')).to_be_visible(timeout=30_000)


def set_up(page, game, seat):
    """From the form of the game's kind, with standard rules, to its first move."""
    page.locator('select[name="seat"]').select_option(index=seat)
    pick(page, *Entry.read(game.record(seat=seat)).hand)
    action(page, "start").click()
    at_line(page, 0)


def tap_in(page, game, seat, count=None):
    """Enter a game's first moves, or all of them, and say how many taps that took."""
    lines = [*map(action_line, seen_moves(game, seat))][:count]
    taps = page.evaluate(_TAP_IN, lines)
    expect(page.locator('.entry[aria-busy="false"]')).to_be_visible()
    assert stored_moves(page)[: len(lines)] == lines
    return taps
