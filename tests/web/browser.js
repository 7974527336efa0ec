/** A page without a browser. Import this first: some modules look at the page as they load. */

import { mock } from "node:test";
import { Window } from "happy-dom";

const page = new Window({ url: "http://table.test/" });
const elements = Object.getOwnPropertyNames(page).filter((name) => /^(Node|(HTML\w*)?Element)$/.test(name));
for (const name of ["document", "location", "localStorage", "KeyboardEvent", ...elements])
  globalThis[name] = page[name];

/** The artwork never arrives. */
const neverAnswer = () => new Promise(() => {});

globalThis.fetch = neverAnswer;
globalThis.window = page;
globalThis.addEventListener = page.addEventListener.bind(page);

/** Hide or show the tab. */
export function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new page.Event("visibilitychange"));
}

/** From now on time passes only in `pass`, and a message is worded as its code. */
export async function freshPage() {
  const { useLanguage } = await import("../../src/deadhand/web/i18n.js");
  mock.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  mock.method(console, "error", () => {});
  mock.method(AbortSignal, "timeout", (milliseconds) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
  });
  globalThis.fetch = neverAnswer;
  useLanguage("en", {});
  localStorage.clear();
  document.body.replaceChildren();
  setHidden(false);
}

/** Let all that is ready run, and then so many milliseconds go by. */
export async function pass(milliseconds = 0) {
  await new Promise(setImmediate);
  mock.timers.tick(milliseconds);
  await new Promise(setImmediate);
}
