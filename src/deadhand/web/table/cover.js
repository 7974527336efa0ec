/** The screen that hides the table while a shared device changes hands. */

import { element, h, render } from "../dom.js";
import { say, seatName, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { portrait } from "../ui/players.js";

/** @typedef {import("../net/types.js").Message} Message */

const RECAP_LINES = 4;

/**
 * Hide all else in `surface` until the player of `frame` is ready. Meanwhile say what the others have done.
 * @param {HTMLElement} surface
 * @param {import("../net/types.js").Frame} frame
 * @param {Message[]} events that player's log
 * @param {AbortSignal} signal
 */
export async function cover(surface, { seat }, events, signal) {
  if (seat === null || signal.aborted) return;
  const name = seatName(seat);
  // Only a player's own events can hold a secret, and these all come after the last of them.
  const recap = events.slice(events.findLastIndex(({ args }) => args?.seat === seat) + 1).slice(-RECAP_LINES);
  const screen = element(h("div.cover", { role: "group", "aria-label": t("web.cover.pass", { name }) }));
  await new Promise((resolve) => {
    const ready = button(t("web.cover.ready"), resolve, { icon: "eye", kind: "primary.big", name: "uncover" });
    render(
      screen,
      portrait("human", seat),
      h("h2", {}, t("web.cover.pass", { name })),
      h(
        "div.cover-recap",
        {},
        recap.map((event) => h("p", {}, say(event))),
      ),
      ready,
    );
    surface.append(screen);
    if (!document.querySelector("dialog[open]")) screen.querySelector("button")?.focus();
  });
  screen.remove();
}
