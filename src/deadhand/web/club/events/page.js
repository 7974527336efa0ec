/** An event's page on a phone: the reader's own part, the organiser's, the tables and the standings. */

import { h, render, upTo } from "../../dom.js";
import { language, t } from "../../i18n.js";
import { csvAddress } from "../../net/events.js";
import { fetchQr } from "../../net/info.js";
import { button, select } from "../../ui/controls.js";
import { setTitle } from "../../ui/page.js";
import { linkBox, qrCode, reachNotice } from "../../ui/share.js";
import { followEvent } from "./follow.js";
import { openEvent } from "./live.js";
import { openEntrant, organiserPanel } from "./organiser.js";
import { ownPanel } from "./own.js";
import { SCORES, standingsTable } from "./standings.js";
import { roundList } from "./tables.js";
import { progressOf, termsOf, titleOf } from "./words.js";

/** @typedef {import("./live.js").LiveEvent} LiveEvent */

/**
 * @param {HTMLElement} root
 * @param {import("../../router.js").Visit} visit
 */
export async function mount(root, visit) {
  const { event, signal } = await openEvent(root, visit);
  /** An earlier round that the reader has turned to. @type {number | null} */
  let earlier = null;
  /** @type {string | null} */
  let qr = null;

  function turnTo(/** @type {number} */ round) {
    earlier = round < event.state.round ? round : null;
    draw();
  }

  /** Only those who show the code ask for it: a whole club would queue for it. */
  async function showQr() {
    qr ??= await fetchQr(event.invitation);
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    const { state, online } = event;
    const { you, status } = state;
    const isInviting = you.organiser && status === "gathering";
    const inviting = status !== "over" && invitation(event, qr, isInviting, showQr);
    if (you.present && status !== "over") followEvent(state.id);
    setTitle(titleOf(state));
    render(
      root,
      h("div.event-head", {}, h("h1", {}, titleOf(state)), h("p.event-progress", {}, progressOf(state))),
      h("p.soft", {}, termsOf(event)),
      !online && h("p.notice.error", { role: "alert" }, t("event.offline")),
      isInviting && inviting,
      you.entrant !== null && ownPanel(event),
      you.organiser && organiserPanel(event),
      you.entrant === null && ownPanel(event),
      status === "playing" && tables(event, Math.min(earlier ?? state.round, state.round), turnTo),
      standings(event),
      status === "over" && tables(event, earlier ?? state.round, turnTo),
      !isInviting && inviting,
    );
  }

  root.classList.add("narrow", "event");
  event.addEventListener("change", draw, { signal });
  draw();
}

/**
 * @param {LiveEvent} event
 * @param {string | null} qr
 * @param {boolean} open
 * @param {() => unknown} onOpen
 */
function invitation({ info, invitation: link, state }, qr, open, onOpen) {
  return h(
    "details.event-invitation.panel",
    { open, "data-key": open, ontoggle: onOpen },
    h("summary", {}, t("event.invite")),
    h("div.stack", {}, qrCode(qr), linkBox(t("event.link"), link), reachNotice(info), screenButton(state.id)),
  );
}

/** @param {string} id */
function screenButton(id) {
  return button(t("event.screen"), `/e/${id}/screen`, { icon: "grid", name: "screen" });
}

/**
 * @param {LiveEvent} event
 * @param {number} round
 * @param {(round: number) => void} turnTo
 */
function tables(event, round, turnTo) {
  /** @type {[number, string][]} */
  const rounds = upTo(event.state.round).map((n) => [n, t("event.round", { n })]);
  const picker = select(rounds, round, turnTo, { "aria-label": t("event.length") });
  return h(
    "section.event-round.panel",
    {},
    h("div.row.spread", {}, h("h2", {}, t("event.tables")), picker),
    roundList(event, round),
  );
}

/** @param {LiveEvent} event */
function standings(event) {
  const { id, status, you, standings: rows } = event.state;
  const hasBegun = status !== "gathering";
  const onTap = (/** @type {(typeof rows)[number]} */ row) =>
    (you.organiser || row.entrant === you.entrant) && (() => openEntrant(event, row));
  const csv = h("a.button", { href: csvAddress(id, language()), download: "", "data-action": "csv" }, t("event.csv"));
  return (
    rows.length > 0 &&
    h(
      "section.event-ranking.panel.stack",
      {},
      h("h2", {}, t(hasBegun ? "event.standings" : "event.entrants")),
      standingsTable(event, rows, hasBegun ? SCORES : [], onTap),
      hasBegun && [
        h("small.soft", {}, t("event.scoring"), t("game.space"), t("event.tie-breaks")),
        h("div.row", {}, screenButton(id), csv),
      ],
    )
  );
}
