/** Tells a reader who is looking elsewhere that it is their turn: the tab's title and icon, and a chime. */

import { t } from "../i18n.js";
import { playSound } from "../sound.js";
import { setTitle } from "../ui/page.js";
import { toast } from "../ui/toast.js";

const WARN_AT_SECONDS = 10;

const ALERT_ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#ffd23d"/>
  <path d="M16 8v9m0 7v0" stroke="#2d2238" stroke-width="5" stroke-linecap="round"/></svg>`,
)}`;

/** @param {import("../net/connection.js").Connection} connection */
export function callAttention(connection) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const usualIcon = link.href;
  let wasDue = false;

  function update() {
    const { room, people, hasCompany } = connection;
    const due = room.status === "playing" && people.includes(room.to_act ?? -1);
    const game = t(`game.name.${room.game}`);
    setTitle(due ? `● ${t("web.table.your-turn")} · ${game}` : game);
    if (due !== wasDue && hasCompany) link.href = due ? ALERT_ICON : usualIcon;
    if (due && !wasDue && hasCompany) playSound("turn");
    wasDue = due;
  }

  connection.on("change", update);
  connection.signal.addEventListener("abort", () => link.href === ALERT_ICON && (link.href = usualIcon));
  update();
}

/** Warn a player shortly before their time runs out. @param {import("../net/connection.js").Connection} connection */
export function warnOfTime(connection) {
  let timer = 0;
  const warn = () => {
    toast(t("web.table.hurry", { n: WARN_AT_SECONDS }), "error");
    playSound("refuse");
  };

  function update() {
    const { room, people, online } = connection;
    const running = people.find((seat) => seat === room.clocks?.running);
    const wait = ((connection.timeLeft(running ?? -1) ?? 0) - WARN_AT_SECONDS) * 1000;
    clearTimeout(timer);
    // A timer cannot count further than 2^31 milliseconds; it would go off at once.
    if (online && wait > 0 && wait < 2 ** 31) timer = setTimeout(warn, wait);
  }

  connection.on("change", update);
  connection.signal.addEventListener("abort", () => clearTimeout(timer));
  update();
}
