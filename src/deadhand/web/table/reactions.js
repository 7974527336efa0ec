/** The few set reactions that stand in for chat. */

import { picture } from "../art/art.js";
import { element, h } from "../dom.js";
import { seatName, t } from "../i18n.js";
import { guarded } from "../ui/controls.js";
import { showOnTop } from "../ui/overlay.js";
import { announce } from "../ui/toast.js";

/** @typedef {import("../net/connection.js").Connection} Connection */

const BUBBLE_MS = 3200;

/**
 * A button for each reaction.
 * @param {Connection} connection
 * @param {string[]} reactions
 */
export function reactionRow(connection, reactions) {
  const buttons = reactions.map((reaction) => {
    const label = t(`web.reaction.${reaction}`);
    const onclick = guarded(() => connection.react(reaction));
    const attributes = { type: "button", "aria-label": label, title: label, onclick };
    return h("button.icon-button", attributes, picture(`reaction-${reaction}`));
  });
  return h("div.reactions", { role: "group", "aria-label": t("web.table.react") }, buttons);
}

/** Show a reaction for a moment, over whatever else is open. @param {import("../net/types.js").Reaction} news */
export function showReaction({ seat, reaction }) {
  const words = t(`web.reaction.${reaction}`);
  const bubble = element(
    h(
      "div.bubble",
      { "aria-hidden": "true", "--colour": `var(--seat-${seat})` },
      picture(`reaction-${reaction}`),
      h("div", {}, h("small", {}, seatName(seat)), h("strong", {}, words)),
    ),
  );
  document.querySelector(".bubble")?.remove();
  showOnTop(bubble);
  announce(t("web.labelled", { name: seatName(seat), value: words }));
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
