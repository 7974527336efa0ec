/** A finished game, move by move. `?game=2` picks a game of a match and `?seat=1` a hand, both counted from 1. */

import { createBoard } from "../boards/index.js";
import { h, loadStyles, render, upTo } from "../dom.js";
import { say, setAudience, t } from "../i18n.js";
import { get } from "../net/api.js";
import { gameInfo, serverInfo } from "../net/info.js";
import { keysOf } from "../net/keys.js";
import { navigate } from "../router.js";
import { settings } from "../settings.js";
import { quietHost } from "../table/host.js";
import { Log } from "../table/log.js";
import { audienceOf, seatKinds } from "../table/seats.js";
import { button, field, iconButton, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { stage } from "../ui/page.js";
import { exportRecord, linkBox, publicUrl } from "../ui/share.js";

/** @typedef {{events: import("../net/types.js").Message[], view: any, insights: any}} Position */
/** @typedef {import("../net/types.js").Summary} Summary */
/** @typedef {{room: Summary, game_index: number, seat: number, positions: Position[]}} Replay */

/** The rest between two moves while it plays by itself. */
const REST_MS = 450;

/**
 * @param {HTMLElement} root
 * @param {import("../routes.js").Visit} visit
 */
export async function mount(root, { params: { room: id = "" }, query, signal }) {
  const styles = loadStyles(new URL("../styles/table.css", import.meta.url));
  const [replay, info] = await Promise.all([fetchReplay(id, query), serverInfo(), styles]);
  if (signal.aborted) return;
  const { room, positions } = replay;
  const audience = audienceOf(
    room,
    keysOf(id).flatMap(({ seat }) => seat ?? []),
  );
  setAudience(audience);
  const {
    tools,
    board: surface,
    side,
  } = stage(root, `${t("web.replay.title")} · ${t(`game.name.${room.game}`)}`, "/games");
  const [log, controls] = [new Log(), h("div.replay-controls")];
  side.classList.add("below", "replay-side");
  side.append(log.element, controls, log.voice);
  tools.append(iconButton("menu", t("web.table.menu"), () => openChoices(replay, info), { name: "menu" }));
  const idle = { play: async () => {}, explain: async () => "" };
  const board = await createBoard(room.game, surface, { ...quietHost(room.game), ...idle });
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());

  const last = positions.length - 1;
  let place = 0;
  /** Stands for the present run of automatic play; null while it is paused. @type {object | null} */
  let run = null;

  /** @param {number} wanted */
  async function go(wanted) {
    const stepping = wanted === place + 1 && wanted <= last;
    place = Math.min(Math.max(wanted, 0), last);
    const { view, insights, events } = /** @type {Position} */ (positions[place]);
    const state = { view, insights, names: audience.names, kinds: seatKinds(room), readOnly: true };
    draw();
    if (stepping) {
      log.add(events);
      await board.animate(events, state);
    } else {
      log.show(positions.slice(0, place + 1).flatMap((position) => position.events));
      board.show(state);
    }
  }

  async function playOrPause() {
    const mine = (run = run ? null : {});
    if (mine && place === last) await go(0);
    while (mine && run === mine && place < last && !signal.aborted) {
      await go(place + 1);
      await new Promise((resolve) => setTimeout(resolve, REST_MS * Math.max(settings().pace, 0.5)));
    }
    if (run === mine) run = null;
    draw();
  }

  /** @param {number} wanted */
  function jump(wanted) {
    run = null;
    go(wanted);
  }

  function draw() {
    const caption = positions[place]?.events.map((event) => say(event)).join(t("game.space")) || t("web.replay.deal");
    render(
      controls,
      h("p.replay-caption", {}, caption),
      transport(place, last, run !== null, jump, () => void playOrPause()),
    );
  }

  document.addEventListener(
    "keydown",
    (event) => {
      const wanted = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: last }[event.key];
      const elsewhere = event.target instanceof Element && event.target.closest("dialog, input, .stage-board");
      if (wanted !== undefined && !elsewhere && !event.altKey) jump(wanted);
    },
    { signal },
  );
  await go(0);
}

/**
 * @param {string} id
 * @param {URLSearchParams} query
 * @returns {Promise<Replay>}
 */
async function fetchReplay(id, query) {
  const fromOne = (/** @type {string} */ name) =>
    /^[1-9]\d?$/.test(query.get(name) ?? "") ? Number(query.get(name)) - 1 : null;
  const [seat, game] = [fromOne("seat") ?? keysOf(id)[0]?.seat ?? 0, fromOne("game")];
  const path = `/api/rooms/${id}/replay?seat=${seat}${game === null ? "" : `&game=${game}`}`;
  const replay = await get(path);
  while (replay.positions.length < replay.total) {
    replay.positions.push(...(await get(`${path}&start=${replay.positions.length}`)).positions);
  }
  return { ...replay, seat };
}

/**
 * @param {number} place
 * @param {number} last
 * @param {boolean} playing
 * @param {(place: number) => void} jump
 * @param {() => void} playOrPause
 */
function transport(place, last, playing, jump, playOrPause) {
  const step = (/** @type {string} */ name, /** @type {number} */ wanted) => {
    const disabled = wanted === place || wanted < 0 || wanted > last;
    return iconButton(name, t(`web.replay.${name}`), () => jump(wanted), { name, disabled });
  };
  const position = t("web.replay.position", { place, last });
  const oninput = (/** @type {any} */ event) => jump(event.target.valueAsNumber);
  const toggle = playing ? "pause" : "play";
  return h(
    "div.transport",
    {},
    step("first", 0),
    step("back", place - 1),
    iconButton(toggle, t(`web.replay.${toggle}`), playOrPause, { name: "play" }),
    step("next", place + 1),
    step("last", last),
    h("input", { type: "range", min: 0, max: last, value: place, "aria-label": position, oninput }),
    h("small", { "aria-hidden": "true" }, `${place}/${last}`),
  );
}

/**
 * @param {Replay} replay
 * @param {import("../net/types.js").Info} info
 */
function openChoices({ room, game_index: index, seat }, info) {
  const path = (/** @type {number} */ game, /** @type {number} */ hand) =>
    `/r/${room.id}/replay?game=${game + 1}&seat=${hand + 1}`;
  const show = (/** @type {number} */ game, /** @type {number} */ hand) =>
    navigate(path(game, hand), { replace: true });
  /** @type {[number, string][]} */
  const games = upTo(room.sheet.length).map((number) => [
    number - 1,
    `${number} (${room.sheet[number - 1]?.join("–")})`,
  ]);
  const hands = select([...audienceOf(room, []).names.entries()], seat, (hand) => show(index, hand));
  openDialog(t("web.replay.title"), [
    games.length > 1 &&
      field(
        t("web.sheet.game"),
        select(games, index, (game) => show(game, seat)),
      ),
    gameInfo(info, room.game).secret_hands && field(t("web.replay.hand"), hands),
    linkBox(t("web.replay.link"), publicUrl(info, path(index, seat))),
    h(
      "div.row",
      {},
      room.status === "over" && button(t("web.ending.review"), `/review/${room.id}`, { icon: "chart" }),
      room.status === "over" && button(t("web.games.export"), () => exportRecord(room), { icon: "download" }),
      button(t("web.replay.table"), `/r/${room.id}`, { icon: "cards" }),
    ),
  ]);
}
