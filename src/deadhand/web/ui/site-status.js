/** On the static site, a line over any page while it waits for a download, or when something has failed. */

import { append, element, h, loadStyles, render } from "../dom.js";
import { say, t } from "../i18n.js";
import { changeState, onState, state } from "../net/site/state.js";
import { iconButton } from "./controls.js";
import { toast } from "./toast.js";

export function loadSiteStyles() {
  return loadStyles(new URL("../styles/site.css", import.meta.url));
}

export async function showStatus() {
  await loadSiteStyles();
  const line = element(h("div.site-status"));
  const dismiss = () => changeState({ fault: null });
  const draw = () => {
    const { fault, waiting, total } = state;
    line.hidden = !(fault || waiting);
    if (fault) render(line, h("p", { role: "alert" }, say(fault)), iconButton("close", t("web.close"), dismiss));
    else render(line, waiting > 0 && (total ? downloadProgress() : h("p", { role: "status" }, t("site.app.starting"))));
  };
  let isNews = !navigator.serviceWorker?.controller;
  onState(() => {
    if (!isNews || state.offline !== "ready") return;
    isNews = false;
    toast(t("site.app.offline.ready"));
  });
  append(document.body, line);
  onState(draw);
  draw();
}

export function downloadProgress() {
  const { done, total, stalled } = state;
  const sizes = { done: (done / 1e6).toFixed(1), total: (total / 1e6).toFixed(1) };
  const words = t(stalled ? "site.app.stalled" : "site.app.fetching", sizes);
  return h("label.download", { "data-stalled": stalled }, words, h("progress", { value: done, max: total }));
}
