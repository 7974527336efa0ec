/** On the static site's front page: whether it works offline, installing and updating it, and backups. */

import { icon } from "../art/art.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { backUp, restore, update } from "../net/site/app.js";
import { BUILD } from "../net/site/files.js";
import { state } from "../net/site/state.js";
import { changeSettings } from "../settings.js";
import { load, save } from "../storage.js";
import { button, guarded } from "./controls.js";
import { saveFile } from "./share.js";
import { downloadProgress } from "./site-status.js";
import { toast } from "./toast.js";

export { hasStarted } from "../net/site/app.js";
export { onState } from "../net/site/state.js";

/** @typedef {import("../net/types.js").Summary} Summary */

/** The games that the front page listed last, unless another build did, whose lists may have had another shape. */
export function lastShown() {
  const { build, rooms } = load("front-page", { build: "", rooms: /** @type {Summary[]} */ ([]) });
  return build === BUILD.href ? rooms : [];
}

/** @param {Summary[]} rooms */
export function noteShown(rooms) {
  save("front-page", { build: BUILD.href, rooms });
}

/** Only the front page offers it, so it never comes in the middle of a game. */
export function updateOffer() {
  const agree = button(t("site.app.update"), update, { kind: "small.accent", name: "update" });
  return state.hasUpdate && h("div.notice.row.spread", { role: "status" }, t("site.app.newer"), agree);
}

/** @param {() => unknown} onRestored */
export function devicePanel(onRestored) {
  const { offline, total, install, isKept } = state;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const onchange = guarded(async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const [file] = target.files ?? [];
    target.value = "";
    if (!file) return;
    const n = await restore(file);
    changeSettings({});
    toast(t("site.backup.restored", { n }));
    onRestored();
  });
  const pick = () => document.getElementById("backup-file")?.click();
  const download = async () =>
    saveFile(`deadhand-backup-${new Date().toISOString().slice(0, 10)}.json`, await backUp());
  const standing = h(
    "p.standing",
    { role: "status" },
    offline === "ready" && icon("check"),
    t(`site.app.offline.${offline}`),
  );
  return h(
    "section.device.panel.stack",
    { "data-offline": offline },
    h("h2", {}, t("site.app.title")),
    total ? downloadProgress() : standing,
    install && button(t("site.app.install"), install, { icon: "plus", kind: "accent", name: "install" }),
    !install && !isInstalled && offline === "ready" && h("p", {}, t("site.app.install-by-hand")),
    h("p.soft", {}, t(isKept ? "site.app.kept" : "site.app.not-kept")),
    h(
      "div.row",
      {},
      button(t("site.backup.save"), download, { icon: "download", kind: "small", name: "backup" }),
      button(t("site.backup.restore"), pick, { icon: "upload", kind: "small", name: "restore" }),
      h("input", { id: "backup-file", type: "file", hidden: true, onchange }),
      h("a", { href: `${BUILD}licences.txt` }, t("site.app.licences")),
    ),
  );
}
