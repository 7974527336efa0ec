/** A claim at Lawn: tap in the lane, answer a question or two, and get the verdict. */

import { picture } from "../../../art/art.js";
import { h, render } from "../../../dom.js";
import { say, t } from "../../../i18n.js";
import { gameInfo, serverInfo } from "../../../net/info.js";
import { button } from "../../../ui/controls.js";
import { announce, toast } from "../../../ui/toast.js";
import { editorPath } from "../../../coach/analysis/address.js";
import { writePosition } from "../../../coach/analysis/text.js";
import { cardButton } from "../../../coach/cards.js";
import { drawPlace } from "../../../coach/referee/places.js";
import {
  checkVersion,
  codesIn,
  drawError,
  Inquiry,
  positionButtons,
  queryOf,
} from "../../../coach/referee/position.js";
import { WILDS } from "../wilds.js";
import { drawRuling } from "./ruling.js";

const MOST_CARDS = 4;

/** @typedef {{sides: string[][], fog: boolean, pool: boolean}} Lane */
/** @typedef {import("./ruling.js").Told} Told */
/** @typedef {import("./ruling.js").Ruling} Ruling */

/** @type {Told} */
const NOTHING_TOLD = { up: [], hidden: [], first: null };

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {import("../../interface.js").RefereeVisit} visit
 */
export async function mount(root, game, { query, signal }) {
  checkVersion(query);
  /** @type {Inquiry<Ruling>} */
  const inquiry = new Inquiry("claim", signal);
  const { troop = [], special = [] } = gameInfo(await serverInfo(), game).cards;
  /** The cards that can lie on a side. */
  const kinds = [...troop, ...special.filter((card) => card in WILDS)];
  let lane = laneOf(query, kinds);
  let told = NOTHING_TOLD;
  /** The side that the pad fills; null once the referee has been called. @type {number | null} */
  let editing = 0;
  /** @type {import("../../../coach/referee/position.js").Answer<Ruling> | null} */
  let answer = null;

  /** @param {URLSearchParams} position */
  async function consult(position) {
    const heard = await inquiry.ask(position);
    if (!heard) return;
    [answer, editing] = [heard, null];
    if (heard.data) {
      const { sides, fog, pool, up, hidden, question, verdict } = heard.data;
      lane = { sides, fog, pool };
      told = { up, hidden, first: position.has("first") ? Number(position.get("first")) : null };
      const said = question ?? verdict;
      if (said) announce(say(said.text));
    }
    const hadFocus = root.contains(document.activeElement);
    draw();
    const heading = root.querySelector("h2");
    if (hadFocus && !root.contains(document.activeElement)) heading?.focus({ preventScroll: true });
  }

  /** @param {Partial<Told>} news */
  function tell(news) {
    return consult(positionQuery(lane, { ...told, ...news }));
  }

  /**
   * Change the lane, which voids the answers. With no side to edit, the referee is called.
   * @param {Partial<Lane>} changes
   * @param {number | null} side
   */
  function edit(changes, side) {
    [lane, told, editing, answer] = [{ ...lane, ...changes }, NOTHING_TOLD, side, null];
    inquiry.note(positionQuery(lane, told));
    draw();
    if (side === null) tell({});
  }

  /**
   * @param {number} side
   * @param {string[]} cards
   */
  function withSide(side, cards) {
    return lane.sides.map((old, index) => (index === side ? cards : old));
  }

  /** A card that is in the lane already is taken out again. @param {string} card */
  function tap(card) {
    const side = editing ?? 0;
    const cards = [...(lane.sides[side] ?? []), card];
    if (lane.sides.flat().includes(card)) {
      edit({ sides: lane.sides.map((old) => old.filter((other) => other !== card)) }, side);
    } else if (cards.length > MOST_CARDS) {
      toast(t("referee.error.too-many", { side: sideName(side), n: cards.length }), "error");
    } else {
      const sides = withSide(side, cards);
      const open = cards.length < need(lane) ? side : sides.findIndex((each) => each.length < need(lane));
      edit({ sides }, open < 0 ? null : open);
    }
  }

  /**
   * @param {string[]} cards
   * @param {number} side
   */
  function drawSide(cards, side) {
    const { verdict, values } = answer?.data ?? {};
    return drawPlace("lawn", {
      name: sideName(side),
      cards,
      slots: need(lane),
      current: editing === side,
      outcome: verdict?.claim && verdict.side === side ? "good" : null,
      note: values?.[side] && h("small", {}, say(values[side])),
      choose: () => edit({}, side),
      remove: (index) => edit({ sides: withSide(side, cards.toSpliced(index, 1)) }, side),
    });
  }

  function drawSwitches() {
    const three = lane.sides.length === 3;
    const sides = three ? lane.sides.slice(0, 2) : [...lane.sides, []];
    return h(
      "div.ref-switches",
      {},
      chip(t("lawn.card.FOG"), "FOG", lane.fog, () => edit({ fog: !lane.fog }, editing)),
      chip(t("lawn.card.POOL"), "POOL", lane.pool, () => edit({ pool: !lane.pool }, editing)),
      chip(t("referee.third-side"), null, three, () => edit({ sides, fog: false, pool: false }, nextEmpty(sides))),
      positionButtons(() => edit({ sides: lane.sides.map(() => []), fog: false, pool: false }, 0), editorLink(lane)),
    );
  }

  function drawPad() {
    const laid = lane.sides.flat();
    const key = (/** @type {string} */ card) =>
      cardButton("lawn", card, () => tap(card), { "aria-pressed": String(laid.includes(card)) });
    return h(
      "div.ref-pad.lawn-pad",
      { role: "group", "aria-label": t("referee.enter", { number: (editing ?? 0) + 1 }) },
      kinds.map(key),
      button(t("referee.judge"), () => tell({}), { icon: "scales", kind: "primary", name: "judge" }),
    );
  }

  function draw() {
    render(
      root,
      h("div.ref-table", {}, h("div.ref-lane", {}, lane.sides.map(drawSide)), drawSwitches()),
      editing === null ? drawError(answer) || (answer?.data && drawRuling(answer.data, told, tell)) : drawPad(),
    );
  }

  root.classList.add("ref-pair");
  draw();
  if (query.getAll("side").some(Boolean)) await consult(query);
}

/**
 * What can be drawn of a link's lane.
 * @param {URLSearchParams} query
 * @param {string[]} kinds
 * @returns {Lane}
 */
function laneOf(query, kinds) {
  const texts = query.getAll("side");
  const sides = Array.from({ length: texts.length === 3 ? 3 : 2 }, (_, side) => texts[side]);
  const isOn = (/** @type {string} */ name) => query.get(name) === "true";
  return { sides: sides.map((text) => codesIn(text, kinds)), fog: isOn("fog"), pool: isOn("pool") };
}

/**
 * @param {Lane} lane
 * @param {Told} told
 */
function positionQuery({ sides, fog, pool }, told) {
  return queryOf({ side: sides.map((cards) => cards.join(" ")), fog, pool, ...told });
}

/** The editor, with this lane as the middle one, and the hand still to be tapped in. @param {Lane} lane */
function editorLink({ sides, fog, pool }) {
  const scenes = [fog && "FOG", pool && "POOL"];
  const texts = sides.map((cards, side) => [...cards, scenes[side]].filter(Boolean).join(" ") || "-");
  const common = { game: "lawn", players: sides.length, options: {}, seat: 0, to_act: 0, winners: [] };
  return editorPath(
    "lawn",
    writePosition(common, [
      ["lane 5", texts.join(" | ")],
      ["hand", "-"],
    ]),
  );
}

/** @param {Lane} lane */
function need(lane) {
  return lane.pool ? 4 : 3;
}

/** @param {string[][]} sides */
function nextEmpty(sides) {
  return Math.max(
    sides.findIndex((cards) => !cards.length),
    0,
  );
}

/** @param {number} side */
function sideName(side) {
  return t("referee.side", { number: side + 1 });
}

/**
 * @param {string} label
 * @param {string | null} drawing
 * @param {boolean} on
 * @param {() => unknown} onclick
 */
function chip(label, drawing, on, onclick) {
  return h(
    "button.ref-chip",
    { type: "button", "aria-pressed": String(on), onclick },
    drawing && picture(drawing),
    label,
  );
}
