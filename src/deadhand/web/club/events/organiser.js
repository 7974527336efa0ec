/** The organiser's controls: the rounds, the entrants and the event's settings. */

import { h, upTo } from "../../dom.js";
import { t } from "../../i18n.js";
import { changeEvent } from "../../net/events.js";
import { navigate } from "../../router.js";
import { button, field, guarded, select, toggle } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { toastError } from "../../ui/toast.js";
import { nameForm, setPresent } from "./own.js";

/** @typedef {import("./live.js").LiveEvent} LiveEvent */

const MOST_ROUNDS = 30;

/** @param {LiveEvent} event */
export function organiserPanel(event) {
  const more = h("details", {}, h("summary", {}, t("event.settings")), h("div.stack", {}, settingsFields(event)));
  return h("section.event-organiser.panel.stack", {}, h("h2", {}, t("event.organising")), nextStep(event), more);
}

/**
 * @param {number | null} length
 * @param {(length: number | null) => unknown} onChange
 * @param {number} [least]
 */
export function lengthField(length, onChange, least = 1) {
  /** @type {[number | null, string][]} */
  const counts = upTo(MOST_ROUNDS).map((n) => [n, String(n)]);
  const allowed = counts.filter(([n]) => Number(n) >= least || n === length);
  return field(t("event.length"), select([[null, t("event.length.auto")], ...allowed], length, onChange));
}

/** @param {LiveEvent} event */
function nextStep(event) {
  const { status, round, planned, rounds, present } = event.state;
  if (status === "over") return button(t("event.reopen"), () => event.ask("PATCH", "", { over: false }));
  const awaited = rounds.at(-1)?.tables.filter(({ places }) => !places).length;
  const isLast = round >= planned;
  const pair = button(
    round ? t(isLast ? "event.one-more" : "event.pair", { n: round + 1 }) : t("event.start"),
    () => event.ask("POST", "/rounds", { round: round + 1 }),
    { kind: isLast ? "" : "primary.big", name: "pair", disabled: present < 2 },
  );
  const finish = button(t("event.finish"), () => event.ask("PATCH", "", { over: true }), {
    kind: isLast ? "primary.big" : "",
    name: "finish",
  });
  if (awaited)
    return [h("p", { role: "status" }, t("event.awaited", { n: awaited })), h("p.soft", {}, t("event.stuck"))];
  return [
    !round && present > 1 && h("p", {}, t("event.foreseen", { n: planned })),
    present < 2 && h("p", {}, t("event.too-few")),
    h("div.event-steps.stack", { "data-key": round }, isLast ? [finish, pair] : [pair, round > 0 && finish]),
  ];
}

/** @param {LiveEvent} event */
function settingsFields(event) {
  const { id, status, round, rounds, open, length } = event.state;
  const set = (/** @type {object} */ body) => event.ask("PATCH", "", body).catch(toastError);
  const words = { label: t("event.add.label"), action: t("event.add"), name: "add" };
  const unpair = async () => {
    if (await confirmed(t("event.unpair", { n: round }), t("event.unpair.question")))
      await event.ask("DELETE", `/rounds/${round}`);
  };
  const erase = async () => {
    if (!(await confirmed(t("event.erase"), t("event.erase.question")))) return;
    await changeEvent(id, "DELETE", "");
    navigate("/events");
  };
  const isUnplayed = rounds.at(-1)?.tables.every(({ places }) => !places);
  return [
    status !== "over" && [
      nameForm(event, words, (name) => event.ask("POST", "/entrants", { name, phone: false })),
      toggle(t("event.open"), open, (isOpen) => set({ open: isOpen })),
      lengthField(length, (chosen) => set({ length: chosen ?? 0 }), round),
      isUnplayed && button(t("event.unpair", { n: round }), unpair, { icon: "undo", name: "unpair" }),
    ],
    h("p.soft", {}, t("event.other-phone")),
    button(t("event.erase"), erase, { icon: "trash", kind: "danger", name: "erase" }),
  ];
}

/**
 * What can be changed about an entrant: by themselves their name, and by an organiser more.
 * @param {LiveEvent} event
 * @param {import("../../net/events.js").Standing} row
 */
export function openEntrant(event, { entrant, present, phone, organiser }) {
  const { you, status } = event.state;
  const change = async (/** @type {object} */ body) => {
    await event.ask("PATCH", `/entrants/${entrant}`, body);
    dialog.close();
  };
  const attend = async () => {
    dialog.close();
    await setPresent(event, entrant, !present);
  };
  const words = { label: t("event.column.name"), action: t("event.save"), name: "rename", value: event.name(entrant) };
  const more = [
    status !== "over" && button(t(present ? "event.mark-left" : "event.mark-back"), attend, { name: "attend" }),
    phone && button(t(organiser ? "event.dismiss" : "event.appoint"), () => change({ organiser: !organiser })),
    status !== "over" && handOverForm(event, entrant, change),
  ];
  const dialog = openDialog(event.name(entrant), [
    nameForm(event, words, (name) => change({ name })),
    you.organiser && more,
  ]);
}

/**
 * For someone who has entered again from another phone.
 * @param {LiveEvent} event
 * @param {number} entrant
 * @param {(body: object) => Promise<void>} change
 */
function handOverForm(event, entrant, change) {
  const { standings, rounds } = event.state;
  const paired = rounds.flatMap(({ tables, byes }) => [...byes, ...tables.flatMap(({ seats }) => seats)]);
  const newcomers = standings.filter((row) => row.phone && !paired.includes(row.entrant));
  if (!paired.includes(entrant) || !newcomers.length) return null;
  let chosen = newcomers[0]?.entrant;
  const names = select(
    newcomers.map((row) => [row.entrant, event.name(row.entrant)]),
    chosen,
    (newcomer) => (chosen = newcomer),
  );
  return h(
    "form.name-form",
    { onsubmit: guarded(() => change({ phone_of: chosen })) },
    field(t("event.hand-over.label"), names),
    h("button.button", { "data-action": "hand-over" }, t("event.hand-over")),
  );
}
