/** "Find me a game": what to wait for, who else waits, and a bot meanwhile. */

import { emblem, FIRST_GAME } from "../boards/index.js";
import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { fetchWaiting, ownMember } from "../net/club.js";
import { gameInfo } from "../net/info.js";
import { createRoom } from "../net/rooms.js";
import { navigate } from "../router.js";
import { changeSettings, settings } from "../settings.js";
import { describeClock } from "../setup/describe.js";
import { load, save } from "../storage.js";
import { button, field, guarded, segmented, select, toggle } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { gameTabs, nameInput, nameOf, prepare } from "./parts.js";
import { currentWait, endWait, onWait, startWait } from "./waiting.js";

/** @typedef {import("../net/club.js").Wish} Wish */
/** @typedef {import("../net/club.js").Waiter} Waiter */

const REFRESH_MS = 3000;
const USUAL = { seats: 2, clock: 600, rated: true };
/** Few, so that those who wait are likely to wish for the same. */
const CLOCKS = [
  { seconds: 300, increment: 5 },
  { seconds: 600, increment: 10 },
  { seconds: 86_400, per_turn: true },
  null,
];

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { game = FIRST_GAME }, signal }) {
  const info = await prepare(root, game);
  let [member, { waiting }] = await Promise.all([ownMember(), fetchWaiting()]);
  if (signal.aborted) return;
  const counts = gameInfo(info, game).players;
  let wish = lastWish(game, counts);

  /** @param {Wish} chosen */
  async function start({ game: wished, seats, clock, rated }) {
    // A newcomer who taps a waiter's line is led to the field for their name, which may be out of sight.
    if (root.querySelector("form")?.reportValidity() === false) return;
    const name = member?.name ?? root.querySelector("form")?.player.value ?? "";
    await startWait({ game: wished, seats, clock, rated }, name);
    draw();
    if (member) return;
    changeSettings({ name });
    member = await ownMember();
  }

  /** @param {Partial<Wish>} changed */
  function change(changed) {
    wish = { ...wish, ...changed };
    save("club.wish", { seats: wish.seats, clock: wish.clock?.seconds ?? 0, rated: wish.rated });
    draw();
  }

  function form() {
    return h(
      "form.wish.panel.stack",
      { onsubmit: guarded(() => start(wish)) },
      !member && field(t("web.lobby.name"), nameInput(info, settings().name)),
      wishFields(wish, counts, change),
      h("button.button.primary.big", { "data-action": "find" }, t("club.find.title")),
    );
  }

  function draw() {
    const wait = currentWait();
    const others = wait?.others ?? waiting.filter((each) => !each.is_own);
    const lines = others.map((each) => waiterLine(each, !(wait && isSame(wait.wish, each)) && (() => start(each))));
    render(
      root,
      h("h1", {}, t("club.find.title")),
      wait ? waitPanel(wait, member?.name ?? settings().name) : [gameTabs(info, game, "/club/find"), form()],
      h(
        "section.waiters.panel.stack",
        {},
        h("h2", {}, t("club.find.others")),
        lines.length ? h("ul.list", {}, lines) : h("p.soft", {}, t("club.find.nobody")),
        info.listing && h("small.soft", {}, t("club.find.shown")),
      ),
    );
  }

  async function refresh() {
    if (currentWait() || document.hidden) return;
    ({ waiting } = await fetchWaiting().catch(() => ({ waiting: [] })));
    draw();
  }

  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  onWait(() => {
    waiting = currentWait()?.others ?? waiting;
    draw();
  }, signal);
  setTitle(t("club.find.title"));
  // After a reload, or in a second tab.
  const own = !currentWait() && waiting.find((each) => each.is_own);
  await (own ? start(own) : draw());
}

/**
 * @param {string} game
 * @param {number[]} counts
 * @returns {Wish}
 */
function lastWish(game, counts) {
  const { seats, clock, rated } = { ...USUAL, ...load("club.wish", {}) };
  const known = CLOCKS.find((each) => each?.seconds === clock) ?? null;
  return { game, seats: counts.includes(seats) ? seats : Math.min(...counts), clock: known, rated: Boolean(rated) };
}

/**
 * @param {Wish} wish
 * @param {number[]} counts
 * @param {(changed: Partial<Wish>) => void} change
 */
function wishFields(wish, counts, change) {
  const clocks = select(
    CLOCKS.map((each) => [each, describeClock(each)]),
    wish.clock,
    (clock) => change({ clock }),
  );
  return [
    segmented(
      t("web.new.players"),
      counts.map((count) => [count, count]),
      wish.seats,
      (seats) => change({ seats }),
    ),
    field(t("web.new.clock"), clocks),
    toggle(t("club.rated.title"), wish.rated, (rated) => change({ rated }), t("club.rated.hint")),
  ];
}

/**
 * @param {import("./waiting.js").Wait} wait
 * @param {string} name
 */
function waitPanel(wait, name) {
  const { game } = wait.wish;
  async function playBot() {
    const level = load("levels", /** @type {Record<string, string>} */ ({}))[game] ?? "easy";
    wait.meanwhile = await createRoom({ game, seats: ["human", level] }, [{ seat: 0, name }]);
    if (currentWait() !== wait) return;
    navigate(`/r/${wait.meanwhile}`);
    toast(t("club.find.meanwhile.hint"));
  }
  return h(
    "section.wait.panel.stack",
    {},
    h("h2", { role: "status" }, t(`club.find.${wait.status}`)),
    h("p", {}, describeWish(wait.wish)),
    h("p.soft", {}, t("club.find.stay")),
    button(t("club.find.meanwhile"), playBot, { icon: "play", kind: "accent", name: "meanwhile" }),
    button(t("club.find.stop"), endWait, { icon: "close", name: "stop" }),
  );
}

/**
 * @param {Waiter} waiter
 * @param {false | (() => unknown)} wishTheSame
 */
function waiterLine(waiter, wishTheSame) {
  const who = [nameOf({ id: null, name: waiter.name }, waiter.game), waiter.rating && ` · ${waiter.rating}`];
  return h(
    "li",
    {},
    h("span.portrait", {}, emblem(waiter.game)),
    h("div.list-text", {}, h("strong", {}, who), h("small", {}, describeWish(waiter))),
    wishTheSame && button(t("web.home.join"), wishTheSame, { kind: "small.accent", name: "join" }),
  );
}

/** @param {Wish} wish */
function describeWish({ game, seats, clock, rated }) {
  const kind = t(rated ? "club.rated.title" : "club.rated.not");
  return [t(`game.name.${game}`), t("club.find.seats", { n: seats }), describeClock(clock), kind].join(" · ");
}

/**
 * @param {Wish} one
 * @param {Wish} other
 */
function isSame(one, other) {
  return describeWish(one) === describeWish(other);
}
