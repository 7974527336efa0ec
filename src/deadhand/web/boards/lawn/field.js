/** The lawn itself: nine lanes, each with its brain, and a band of sides for each player. */

import { cardBack, icon, picture } from "../../art/art.js";
import { h, upTo } from "../../dom.js";
import { cardName, t } from "../../i18n.js";
import { nameplate, seatAttributes, tally } from "../parts.js";
import { carriesScene, holding } from "./holding.js";
import { describeLane } from "./descriptions.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Lane} Lane */

/**
 * The rows of the grid are a name and a band for each rival, the brains, then the near band and its name.
 * @param {Scene} scene
 */
export function drawField(scene) {
  const { view, rivals, near } = scene;
  const { wants } = holding(scene);
  return h(
    "div.field-of-play",
    { "data-players": view.players, "data-wants": scene.lit.size > 0 && wants },
    rivals.map((seat, index) => drawPlayer(scene, seat, 2 * index + 1)),
    view.lanes.map((lane, index) => drawLane(scene, lane, index + 1)),
    drawPlayer(scene, near, 2 * rivals.length + 3),
    scene.needs("lantern") &&
      h(
        "button.lantern",
        { ...scene.spot("lantern"), "data-drop": true, "data-focus": 0.5 },
        h("span", {}, picture("PLANTERN"), t("board.lawn.light")),
      ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} row
 */
function drawPlayer(scene, seat, row) {
  const { view, insights } = scene;
  const brains = { n: view.lanes.filter((lane) => lane.owner === seat).length, goal: insights.brains_to_win };
  const { troops = 0, specials = 0 } = view.hands[seat] ?? {};
  const hidden = seat !== view.seat;
  const played = view.specials_played[seat] ?? 0;
  const barred = !insights.may_play_special[seat];
  return scene.steady(h("div.player", { ...seatAttributes(scene, seat), "--row": row }), [], () => [
    nameplate(scene, seat),
    h(
      "span.tallies",
      {},
      hidden && tally(cardBack("lawn", "troop"), troops, t("board.lawn.holds-troops", { n: troops })),
      hidden &&
        specials > 0 &&
        tally(cardBack("lawn", "special"), specials, t("board.lawn.holds-specials", { n: specials })),
      view.options.specials &&
        tally(
          [picture("sparkle"), barred && icon("lock")],
          played,
          t(barred ? "board.lawn.specials-barred" : "board.lawn.specials-played", { n: played }),
        ),
      tally(picture("brain"), `${brains.n}/${brains.goal}`, t("board.lawn.brains", brains)),
    ),
  ]);
}

/**
 * @param {Scene} scene
 * @param {Lane} lane
 * @param {number} number
 */
function drawLane(scene, lane, number) {
  const spot = `lane:${number}`;
  const aiming = holding(scene).wants === "lane";
  const label = describeLane(scene, number);
  const attributes = {
    "data-lane": number,
    "data-even": number % 2 === 0,
    "data-eaten": lane.owner !== null,
    "data-fog": lane.fog,
    "data-pool": lane.need > 3,
    "data-winning": scene.insights.winning_lanes.includes(number),
    "--column": number,
    "--owner": lane.owner !== null && `var(--seat-${lane.owner})`,
  };
  const landing = { "data-drop": true, "data-focus": 0.72, "data-idle": !aiming, "data-whole": carriesScene(scene) };
  return h(
    "div.lane",
    attributes,
    scene.rivals.map((seat, index) => drawSide(scene, number, seat, 2 * index + 2)),
    drawBrain(scene, lane, number, label, aiming),
    drawSide(scene, number, scene.near, 2 * scene.rivals.length + 2),
    (aiming || scene.needs(spot)) && h("button.landing", { ...scene.spot(spot, label), ...landing }),
  );
}

/**
 * @param {Scene} scene
 * @param {Lane} lane
 * @param {number} number
 * @param {string} label
 * @param {boolean} covered whether the whole lane is a button just now
 */
function drawBrain(scene, lane, number, label, covered) {
  const proved = scene.insights.lanes[number - 1]?.some((side) => side.proof?.claim);
  const odds = scene.moment.overlay[number];
  const mood = lane.owner !== null ? "brain-eaten" : proved ? "brain-scared" : "brain";
  const attributes = {
    ...scene.spot(`brain:${number}`, odds ? `${label} ${odds}` : label),
    "data-taken": lane.owner !== null && (lane.owner === scene.near ? "near" : "far"),
    "--row": 2 * scene.rivals.length + 1,
    // Not `inert`, which is inherited, and would restyle every shape of every brain at each tap.
    "aria-hidden": covered && "true",
    tabindex: covered && -1,
  };
  const build = () => [picture(mood), h("b.lane-number", {}, number), odds && h("b.odds", {}, odds)];
  return scene.steady(h("button.brain", attributes), [odds], build);
}

/**
 * @param {Scene} scene
 * @param {number} number
 * @param {number} seat
 * @param {number} row
 */
function drawSide(scene, number, seat, row) {
  const lane = scene.view.lanes[number - 1];
  const { cards = [], scenes = [] } = lane?.sides[seat] ?? {};
  const vacant = Math.max((lane?.need ?? 0) - cards.length, 0);
  const attributes = {
    "data-seat": seat,
    "data-key": seat,
    "data-near": seat === scene.near,
    "data-open": seat === scene.view.to_act && scene.lit.has(`lane:${number}`) && !carriesScene(scene),
    "data-gripped": [...cards, ...scenes].includes(holding(scene).target),
    "data-lost": lane?.owner !== null && lane?.owner !== seat,
    "--row": row,
    "--seat": `var(--seat-${seat})`,
  };
  const aimedAt = holding(scene).wants === "card" || scene.touches("card:");
  return scene.steady(h("div.side", attributes), [scene.moment.recent, aimedAt && scene], () => [
    drawFormation(scene.insights.lanes[number - 1]?.[seat], cards.length),
    cards.map((card) => drawLaid(scene, card)),
    upTo(vacant).map(() => h("span.slot")),
    scenes.length > 0 &&
      h(
        "span.scenes",
        {},
        scenes.map((card) => drawLaid(scene, card)),
      ),
  ]);
}

/**
 * A complete side's formation, or the best that a begun one can still become. The brain's label says it aloud.
 * @param {import("./types.js").Outlook | undefined} outlook
 * @param {number} cards
 */
function drawFormation(outlook, cards) {
  const hope = cards > 0 ? outlook?.can_become[0] : undefined;
  const formation = outlook?.formation ?? hope?.formation;
  const attributes = { "aria-hidden": "true", "data-formation": formation, "data-made": Boolean(outlook?.formation) };
  if (!formation) return h("span.formation", attributes);
  const name = t(`board.lawn.formation.${formation}`);
  if (!hope) return h("span.formation", attributes, h("span", {}, name, " ", h("b", {}, outlook?.total)));
  return h("span.formation", attributes, h("span", {}, formation === "sum" ? `≤ ${hope.total}` : `${name}?`));
}

/**
 * A card in a lane. It is a button only while a tool is looking for a target, or has hold of it.
 * @param {Scene} scene
 * @param {string} card
 */
function drawLaid(scene, card) {
  const spot = `card:${card}`;
  const { card: tool, wants } = holding(scene);
  const fresh = scene.moment.recent.some(({ args }) => args.card === card && args.seat !== scene.view.seat);
  const attributes = { ...scene.spot(spot, cardName("lawn", card)), "data-key": card, "data-fresh": fresh };
  const face = scene.card(card);
  const chosen = scene.path.includes(spot);
  if (wants !== "card" && !chosen) return h("span.laid", { ...attributes, type: null, "aria-label": null }, face);
  const movable = chosen || (tool !== "SHOVEL" && scene.lit.has(spot));
  return h("button.laid", { ...attributes, "data-drop": !chosen, "data-drag": movable && spot }, face);
}
