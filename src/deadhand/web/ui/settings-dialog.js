/** The dialog of preferences. A change takes effect at once. */

import { h } from "../dom.js";
import { LANGUAGES, t } from "../i18n.js";
import { changeSettings, onSettings, settings } from "../settings.js";
import { playSound } from "../sound.js";
import { segmented, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";

const THEMES = ["auto", "light", "dark"];
const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const SWITCHES = /** @type {const} */ (["autoForced", "autoClaim", "bustChance", "sound"]);

export function openSettings() {
  const dialog = openDialog(t("web.settings.title"), form());
  const update = () => dialog.update(t("web.settings.title"), form());
  onSettings(update, dialog.signal);
  // A new language arrives a moment after it is chosen.
  const watcher = new MutationObserver(update);
  watcher.observe(document.documentElement, { attributeFilter: ["lang"] });
  dialog.signal.addEventListener("abort", () => watcher.disconnect());
}

function form() {
  const now = settings();
  const languages = Object.entries(LANGUAGES).map(([lang, name]) => choice(lang, h("span", { lang }, name)));
  const themes = THEMES.map((theme) => choice(theme, t(`web.settings.theme.${theme}`)));
  const paces = Object.entries(PACES).map(([name, pace]) => choice(pace, t(`web.settings.pace.${name}`)));
  return h(
    "div.stack",
    {},
    segmented(
      t("web.settings.language"),
      [choice("auto", t("web.settings.theme.auto")), ...languages],
      now.language,
      (language) => changeSettings({ language }),
    ),
    segmented(t("web.settings.theme"), themes, now.theme, (theme) => changeSettings({ theme })),
    segmented(t("web.settings.pace"), paces, now.pace, (pace) => changeSettings({ pace })),
    SWITCHES.map((name) =>
      toggle(t(`web.settings.${name}`), now[name], (on) => flip(name, on), t(`web.settings.${name}.hint`)),
    ),
  );
}

/**
 * @template T
 * @param {T} value
 * @param {import("../dom.js").Child} label
 * @returns {[T, import("../dom.js").Child]}
 */
function choice(value, label) {
  return [value, label];
}

/**
 * @param {string} name
 * @param {boolean} on
 */
function flip(name, on) {
  changeSettings({ [name]: on });
  if (name === "sound") playSound("turn");
}
