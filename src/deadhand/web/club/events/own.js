/** What the reader is to do now: enter, wait, go to their table, or report its result. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { changeSettings, settings } from "../../settings.js";
import { button, field, guarded } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { cardsButton, openResult, seatNames, tableStatus } from "./tables.js";
import { figure } from "./words.js";

/** @typedef {import("./live.js").LiveEvent} LiveEvent */

/** @param {LiveEvent} event */
export function ownPanel(event) {
  const { you, status, open } = event.state;
  const row = event.row(you.entrant);
  const panel = (/** @type {import("../../dom.js").Child[]} */ ...parts) =>
    h("section.event-own.panel.stack", {}, ...parts);
  if (status === "over")
    return row && panel(h("h2", {}, t("event.you.placed", { place: row.place, points: figure(row.points) })));
  if (!row?.name) return panel(row || open || you.organiser ? entryForm(event) : h("p", {}, t("event.closed")));
  const back = () => event.ask("POST", "/entrants", {});
  if (!row.present)
    return panel(
      h("p", {}, t("event.you.left")),
      button(t("event.come-back"), back, { kind: "primary", name: "back" }),
    );
  return panel(
    you.table ? atTable(event, you.table) : waiting(event),
    button(t("event.leave"), () => setPresent(event, row.entrant, false), { kind: "quiet.small", name: "leave" }),
  );
}

/**
 * A name's field with the button that sends it. What is typed there outlasts a redraw.
 * @param {LiveEvent} event
 * @param {{label: string, action: string, name: string, value?: string}} words
 * @param {(name: string) => Promise<unknown>} send
 */
export function nameForm({ info }, { label, action, name, value = "" }, send) {
  const onsubmit = guarded(async (/** @type {{target: HTMLFormElement}} */ { target }) => {
    await send(String(new FormData(target).get("name")));
    target.reset();
  });
  const attributes = { name: "name", defaultValue: value, maxlength: info.limits.name, autocomplete: "off" };
  return h(
    "form.name-form",
    { onsubmit },
    field(label, h("input.input", attributes)),
    h("button.button.primary", { "data-action": name }, action),
  );
}

/** @param {LiveEvent} event */
function entryForm(event) {
  const { you, status, rated } = event.state;
  const action = t(you.organiser ? "event.play-too" : "event.join");
  const words = { label: t("event.your-name"), action, name: "enter", value: settings().name };
  return [
    nameForm(event, words, async (name) => {
      await event.ask("POST", "/entrants", { name });
      changeSettings({ name });
    }),
    rated && h("p.soft", {}, t("event.rated.hint")),
    status === "playing" && h("p.soft", {}, t("event.late")),
  ];
}

/** @param {LiveEvent} event */
function waiting(event) {
  const { you, rounds, status } = event.state;
  const hasBye = rounds.at(-1)?.byes.includes(you.entrant ?? 0);
  const name = event.name(you.entrant ?? 0);
  return [
    h("h2", {}, hasBye ? t("event.you.bye") : t("event.you.in", { name })),
    h("p.soft", {}, t(status === "gathering" ? "event.you.wait-start" : "event.you.wait")),
  ];
}

/**
 * @param {LiveEvent} event
 * @param {number} number
 */
function atTable(event, number) {
  const { round, rounds, you } = event.state;
  const table = rounds.at(-1)?.tables[number - 1];
  if (!table) return [];
  const spot = { round, number, table };
  const mayReport = !table.room && (!table.places || table.source === "reported");
  const hasReported = table.reports.some(({ by }) => by === you.entrant);
  const label = hasReported ? "event.report.change" : table.places ? "event.report.object" : "event.report";
  const look = { kind: table.places ? "" : "primary", name: "report" };
  return [
    h("h2", {}, t("event.you.table", { n: number })),
    h("p", {}, seatNames(event, table.seats)),
    !table.places && h("p", {}, t("event.starts", { name: event.name(table.seats[0]) })),
    tableStatus(event, table),
    you.room && button(t("event.to-table"), `/r/${you.room}`, { icon: "play", kind: "primary", name: "to-table" }),
    mayReport && button(t(label), () => openResult(event, spot, "report"), look),
    cardsButton(event, spot),
    table.places && h("p.soft", {}, t("event.you.wait")),
  ];
}

/**
 * Leaving is asked about first, since it gives up a game that is going.
 * @param {LiveEvent} event
 * @param {number} entrant
 * @param {boolean} present
 */
export async function setPresent(event, entrant, present) {
  const { you, rounds } = event.state;
  const isPlaying = rounds.at(-1)?.tables.some(({ seats, room, places }) => seats.includes(entrant) && room && !places);
  const title = t(entrant === you.entrant ? "event.leave" : "event.mark-left");
  const question = [isPlaying && t("event.leave.resigns"), t("event.leave.question")].filter(Boolean);
  if (present || (await confirmed(title, question.join(t("game.space")))))
    await event.ask("PATCH", `/entrants/${entrant}`, { present });
}
