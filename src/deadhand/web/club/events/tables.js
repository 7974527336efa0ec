/** A round's tables, and giving one its result. */

import { h, upTo } from "../../dom.js";
import { t } from "../../i18n.js";
import { button, segmented } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { resultWords } from "./words.js";

/** @typedef {import("../../net/events.js").Places} Places */
/** @typedef {import("./live.js").LiveEvent} LiveEvent */
/** @typedef {{round: number, number: number, table: import("../../net/events.js").Table}} Spot both count from 1 */

/** @type {Places[]} */
const RESULTS_OF_TWO = [
  [1, 2],
  [2, 1],
  [1, 1],
  [null, 1],
  [1, null],
  [null, null],
];

/**
 * @param {LiveEvent} event
 * @param {number} round
 */
export function roundList(event, round) {
  const { tables = [], byes = [] } = event.state.rounds[round - 1] ?? {};
  return h(
    "ul.event-tables.list",
    {},
    tables.map((table, index) => tableLine(event, { round, number: index + 1, table })),
    byes.map((entrant) => h("li.soft", {}, t("event.bye-of", { name: event.name(entrant) }))),
  );
}

/**
 * @param {LiveEvent} event
 * @param {Spot} spot
 */
function tableLine(event, spot) {
  const { table, number } = spot;
  const look = { kind: "small", name: "result" };
  const label = t(table.places ? "event.correct" : "event.enter-result");
  return h(
    "li",
    { "data-key": number },
    h(table.places ? "span.badge" : "span.badge.gold", { title: t("event.table", { n: number }) }, number),
    h("div.table-text", {}, h("strong", {}, seatNames(event, table.seats)), tableStatus(event, table)),
    h(
      "div.table-actions",
      {},
      table.room && button(t("event.watch"), `/r/${table.room}`, { kind: "small" }),
      event.state.you.organiser && button(label, () => openResult(event, spot, "result"), look),
    ),
  );
}

/**
 * @param {LiveEvent} event
 * @param {number[]} seats
 */
export function seatNames(event, seats) {
  return seats.map((entrant, seat) => [seat > 0 && " · ", h("bdi", { "data-key": seat }, event.name(entrant))]);
}

/**
 * @param {LiveEvent} event
 * @param {Spot["table"]} table
 */
export function tableStatus(event, { seats, places, source, reports, room }) {
  if (places) {
    const note = source !== "played" && ` (${t(`event.source.${source}`)})`;
    return h("p.soft", {}, resultWords(event, seats, places), note);
  }
  if (!reports.length) return h("p.soft", {}, t(room ? "event.in-play" : "event.no-result"));
  const says = reports.map(({ by, places: said }) =>
    h("p", {}, t("event.says", { name: event.name(by), result: resultWords(event, seats, said) })),
  );
  return h("div.notice.error", {}, h("strong", {}, t("event.disputed")), says);
}

/**
 * Change a table from its room to real cards, or back.
 * @param {LiveEvent} event
 * @param {Spot} spot
 * @param {() => void} [then]
 */
export function cardsButton(event, { round, number, table }, then) {
  const label = t(table.room ? "event.use-cards" : "event.use-phones");
  const change = async () => {
    if (table.room && !(await confirmed(label, t("event.use-cards.question")))) return;
    await event.ask("PUT", `/rounds/${round}/tables/${number}/cards`, { real_cards: Boolean(table.room) });
    then?.();
  };
  const isPossible = table.room || (!event.state.real_cards && table.seats.every((it) => event.row(it)?.phone));
  const isOpen = !table.places && round === event.state.round && event.state.status === "playing";
  return isPossible && isOpen && button(label, change, { icon: "cards", name: "cards" });
}

/**
 * @param {LiveEvent} event
 * @param {Spot} spot
 * @param {"report" | "result"} kind a player's, or the organiser's
 */
export function openResult(event, spot, kind) {
  const { round, number, table } = spot;
  const title = `${t("event.round", { n: round })} · ${t("event.table", { n: number })}`;
  /** @type {(number | null | undefined)[]} */
  let chosen = table.places ?? table.seats.map(() => undefined);

  async function send(/** @type {typeof chosen} */ places) {
    await event.ask("PUT", `/rounds/${round}/tables/${number}/${kind}`, { places, seats: table.seats });
    dialog.close();
  }

  function placeField(/** @type {number} */ entrant, /** @type {number} */ seat) {
    /** @type {[number | null | undefined, string | number][]} */
    const choices = upTo(table.seats.length).map((place) => [place, place]);
    return segmented(event.name(entrant), [...choices, [null, t("event.absent")]], chosen[seat], (place) => {
      chosen = chosen.with(seat, place);
      dialog.update(title, content());
    });
  }

  function choice(/** @type {Places} */ places) {
    const look = { kind: String(places) === String(table.places) ? "accent" : "", name: `places-${places.join("-")}` };
    return button(resultWords(event, table.seats, places), () => send(places), look);
  }

  function content() {
    const look = { kind: "primary", name: "send", disabled: chosen.includes(undefined) };
    const fields = () => [
      h("p.soft", {}, t("event.places.hint")),
      ...table.seats.map(placeField),
      button(t("event.save"), () => send(chosen), look),
    ];
    return [
      table.room && !table.places && h("p.notice", {}, t("event.ends-game")),
      round < event.state.round && h("p.notice", {}, t("event.keeps-pairings")),
      h("div.event-result.stack", {}, table.seats.length === 2 ? RESULTS_OF_TWO.map(choice) : fields()),
      kind === "result" && cardsButton(event, spot, () => dialog.close()),
    ];
  }

  const dialog = openDialog(title, content());
}
