/** The front page: play at once, go on with a game, or join someone else's. */

import { IS_SITE } from "../address.js";
import { cardFace, icon } from "../art/art.js";
import { BOARDS } from "../boards/index.js";
import { clubPanel } from "../club/front.js";
import { h, loadStyles, render } from "../dom.js";
import { t } from "../i18n.js";
import { serverInfo } from "../net/info.js";
import { listedRooms, myRooms, roomWithCode } from "../net/rooms.js";
import { navigate } from "../router.js";
import { settings } from "../settings.js";
import { climb } from "../setup/climb.js";
import { describeClock } from "../setup/describe.js";
import { startRoom } from "../setup/matched.js";
import { load, save } from "../storage.js";
import { button, guarded, segmented } from "../ui/controls.js";
import { tellOperatorNotices } from "../ui/operator.js";
import { setTitle } from "../ui/page.js";
import { botLevel, MATCHED, portrait } from "../ui/players.js";
import { isUrgent, NEWS_SECONDS, openButton, pressing, progress, roomLine } from "./room-list.js";

/** @typedef {import("../net/types.js").Summary} Summary */

const LEVELS = ["easy", "medium", "hard", "master", MATCHED];
const EXTRAS = { learn: "learn", puzzles: "puzzle", referee: "scales", analysis: "grid", enter: "log" };
const REFRESH_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { signal }) {
  const styles = loadStyles(new URL("../styles/home.css", import.meta.url));
  const site = IS_SITE && (await import("../ui/site-panel.js"));
  // The site does not wait for Python: it shows the games that it showed last, until it can ask.
  const asked = site ? { mine: site.lastShown(), listed: [] } : fetchRooms();
  const [first, info] = await Promise.all([asked, site ? null : serverInfo(), styles]);
  let rooms = first;
  if (signal.aborted) return;

  function draw() {
    setTitle(rooms.mine.some(isUrgent) ? `● ${t("web.table.your-turn")}` : "");
    render(
      root,
      h("div.welcome", {}, h("h1", {}, t("web.home.title")), h("p.soft", {}, t("web.home.lead"))),
      site && site.updateOffer(),
      unfinished(rooms.mine),
      h(
        "div.tiles",
        {},
        [...BOARDS].map(([game, board]) => tile(game, board.tile, draw)),
      ),
      info?.club && !info.private && clubPanel(),
      !site && joining(info?.listing ? rooms.listed : null),
      h(
        "div.extras",
        {},
        Object.entries(EXTRAS).map(([name, drawing]) => extra(name, drawing)),
      ),
      site && site.devicePanel(refresh),
      h("p.small-print", {}, t("rules.unofficial")),
    );
  }

  async function refresh() {
    if (site && !(await site.hasStarted())) return;
    const before = rooms.mine;
    rooms = await fetchRooms().catch(() => rooms);
    if (before.some(({ id }) => rooms.mine.every((room) => room.id !== id))) tellOperatorNotices();
    if (site) site.noteShown(rooms.mine);
    if (!signal.aborted) draw();
  }

  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  draw();
  tellOperatorNotices();
  if (!site) return;
  site.onState(draw, signal);
  refresh();
}

/** @returns {Promise<{mine: Summary[], listed: Summary[]}>} */
async function fetchRooms() {
  const [mine, open] = await Promise.all([myRooms(Date.now() / 1000 - NEWS_SECONDS), listedRooms()]);
  return {
    mine: pressing(mine),
    listed: open.filter(({ id }) => mine.every((room) => room.id !== id || room.removed)),
  };
}

/** @param {Summary[]} rooms */
function unfinished(rooms) {
  if (!rooms.length) return null;
  const lines = rooms.map((room) => roomLine(room, progress(room), openButton(room)));
  const all = h("a", { href: "/games" }, t("web.home.all-games"));
  const heading = h("div.row.spread", {}, h("h2", {}, t("web.games.title")), all);
  return h("section.unfinished", {}, heading, h("ul.list", {}, lines));
}

/**
 * @param {string} game
 * @param {import("../boards/interface.js").GameBoard["tile"]} look
 * @param {() => void} draw
 */
function tile(game, { cards, ground, ink }, draw) {
  const levels = load("levels", /** @type {Record<string, string>} */ ({}));
  const level = LEVELS.find((each) => each === levels[game]) ?? "easy";
  const choose = (/** @type {string} */ chosen) => {
    save("levels", { ...levels, [game]: chosen });
    draw();
  };
  const play = async () => {
    navigate(`/r/${await startRoom({ game, seats: ["human", level] }, [{ seat: 0, name: settings().name }])}`);
  };
  return h(
    "section.tile",
    { "data-game": game },
    h(
      "div.tile-top",
      { "--ground": ground, "--tile-ink": ink },
      h("div", {}, h("h2", {}, t(`game.name.${game}`)), h("p", {}, t(`web.home.facts.${game}`))),
      h(
        "div.fan",
        {},
        cards.map((card, place) => h("span", { "--turn": place - 2 }, cardFace(game, card))),
      ),
    ),
    h(
      "div.tile-body",
      {},
      h("small.soft", {}, t(`rules.${game}.box.short`)),
      level === MATCHED ? climb(game) : h("p", {}, t(`web.home.pitch.${game}`)),
      segmented(
        t("web.home.level", { game }),
        LEVELS.map((each) => [each, [portrait(each), botLevel(each)]]),
        level,
        choose,
      ),
      button(t("web.home.play", { game }), play, { icon: "play", kind: "primary.big", name: "play" }),
      h(
        "div.tile-links",
        {},
        button(t("web.home.friend"), `/new/${game}?with=friend`, { icon: "link", kind: "small" }),
        button(t("web.home.together"), `/new/${game}?with=here`, { icon: "people", kind: "small" }),
        button(t("web.home.learn"), `/learn/${game}`, { icon: "learn", kind: "small" }),
        button(t("web.home.custom"), `/new/${game}`, { icon: "settings", kind: "small" }),
      ),
    ),
  );
}

/** @param {Summary[] | null} listed null where the operator has turned public lists off */
function joining(listed) {
  const onsubmit = guarded(async ({ target }) => navigate(`/r/${await roomOf(target.elements.code.value)}`));
  const label = t("web.home.code");
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: false, maxlength: 200 };
  return h(
    "section.joining.panel",
    {},
    h(
      "div.row.spread",
      {},
      h("h2", {}, t("web.home.join-title")),
      h(
        "form",
        { onsubmit },
        h("input.input", { name: "code", required: true, "aria-label": label, placeholder: label, ...typing }),
        h("button.button", {}, t("web.home.join")),
      ),
    ),
    listed && (listed.length ? h("ul.list", {}, listed.map(openRoom)) : h("p.soft", {}, t("web.home.no-rooms"))),
  );
}

/** The id of the room that a typed code or a pasted invitation names. @param {string} text */
async function roomOf(text) {
  const code = text.replace(/[^\p{L}\p{N}]/gu, "") || "-";
  return /\/r\/([\w-]+)/.exec(text)?.[1] ?? roomWithCode(code);
}

/** @param {Summary} room */
function openRoom(room) {
  const free = t("web.home.free-seats", { n: room.seats.filter((seat) => seat.open).length });
  const detail = room.clock ? `${free} · ${describeClock(room.clock)}` : free;
  return roomLine(room, detail, button(t("web.home.join"), `/r/${room.id}`, { kind: "small.accent" }));
}

/**
 * @param {string} name
 * @param {string} drawing
 */
function extra(name, drawing) {
  const words = h("span", {}, h("strong", {}, t(`web.nav.${name}`)), h("small", {}, t(`web.home.extra.${name}`)));
  return h("a.panel", { href: `/${name}` }, icon(drawing), words);
}
