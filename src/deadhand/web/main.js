/** Starts the app: the theme, the language, then the page that the address names. */

import { IS_SITE } from "./address.js";
import "./boards/index.js"; // Makes every game's cards drawable, on any page.
import { h, render } from "./dom.js";
import { browserLanguage, language, LANGUAGES, useLanguage } from "./i18n.js";
import { fetchCatalogue } from "./net/info.js";
import { redraw, startRouter } from "./router.js";
import { ROUTES } from "./routes.js";
import { onSettings, settings } from "./settings.js";
import { ignoreDoubleTaps } from "./ui/double-tap.js";
import { askForWordWhenNeeded } from "./ui/operator.js";
import { toastError } from "./ui/toast.js";

/** Shown when not even the catalogue could be fetched. */
const UNREACHABLE = ["The server does not answer.", "服务器没有响应。", "Сервер не отвечает."];

function applyTheme() {
  document.documentElement.dataset.theme = settings().theme;
}

function wantedLanguage() {
  const chosen = settings().language;
  return Object.hasOwn(LANGUAGES, chosen) ? chosen : browserLanguage();
}

async function applyLanguage() {
  const name = wantedLanguage();
  const catalogue = await fetchCatalogue(name);
  if (name !== wantedLanguage()) return;
  useLanguage(name, catalogue);
  document.documentElement.lang = name === "zh" ? "zh-Hans" : name;
}

async function followSettings() {
  applyTheme();
  if (wantedLanguage() !== language()) await applyLanguage().then(redraw, toastError);
}

/** Python is fetched only once the first page shows, unless that page needs it. @param {Promise<void>} drawing */
async function startSite(drawing) {
  const [{ showStatus }, { prepare }] = await Promise.all([import("./ui/site-status.js"), import("./net/site/app.js")]);
  await showStatus();
  await drawing;
  await prepare();
}

applyTheme();
ignoreDoubleTaps(window);
askForWordWhenNeeded();
try {
  await applyLanguage();
  onSettings(followSettings);
  const drawing = startRouter(ROUTES);
  if (IS_SITE) startSite(drawing).catch(toastError);
} catch {
  render(
    document.body,
    h(
      "main.page",
      {},
      UNREACHABLE.map((line) => h("p", {}, line)),
    ),
  );
}
