/** The events that the reader runs or has entered, and the way to a new one. */

import { h, render } from "../../dom.js";
import { t } from "../../i18n.js";
import { myEvents } from "../../net/events.js";
import { button } from "../../ui/controls.js";
import { setTitle } from "../../ui/page.js";
import { progressOf, titleOf } from "./words.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  const events = await myEvents();
  setTitle(t("event.events"));
  root.classList.add("narrow");
  render(
    root,
    h("h1", {}, t("event.events")),
    h("p.soft", {}, t("event.lead")),
    button(t("event.new"), "/events/new", { icon: "plus", kind: "primary.big", name: "new-event" }),
    eventList(events),
  );
}

/** @param {import("../../net/events.js").Summary[]} events */
export function eventList(events) {
  const line = (/** @type {(typeof events)[number]} */ event) =>
    h(
      "li",
      { "data-key": event.id },
      h("div.list-text", {}, h("strong", {}, titleOf(event)), h("small", {}, progressOf(event))),
      button(t("event.go"), `/e/${event.id}`, { kind: event.status === "over" ? "small" : "small.primary" }),
    );
  return events.length > 0 && h("section.panel", {}, h("h2", {}, t("event.yours")), h("ul.list", {}, events.map(line)));
}
