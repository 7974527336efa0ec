/** Which of the browser's files may import which. Dynamic imports and JSDoc types count. */

import { readdirSync } from "node:fs";

const WEB = "src/deadhand/web/";
const GAMES = readdirSync(`${WEB}boards`, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const GAME_FOLDERS = GAMES.map(({ name }) => `boards/${name}/`);
const LIST_OF_BOARDS = "boards/index\\.js";

/** From the bottom up. A file may import its own layer and those before it. */
const LAYERS = [
  ["vendor/"],
  ["(address|dom|i18n|settings|sound|storage)\\.js"],
  ["net/"],
  ["art/"],
  ["ui/"],
  ["router\\.js"],
  ["boards/[^/]+$"],
  ["setup/"],
  ["coach/"],
  GAME_FOLDERS,
  ["club/"],
  ["table/"],
  ["learn/"],
  ["pages/"],
  ["routes\\.js"],
  ["main\\.js"],
];

const paths = (...patterns) => patterns.flat(2).map((pattern) => `^${WEB}${pattern}`);
const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    rule("no-circles", {}, { circular: true }),
    rule("no-missing-files", {}, { couldNotResolve: true }),
    rule("only-files-of-a-layer", {}, { pathNot: paths(LAYERS) }),
    ...LAYERS.slice(0, -1).map((layer, index) => {
      const above = LAYERS.slice(index + 1).filter((other) => other !== GAME_FOLDERS);
      return rule("imports-point-down", { path: paths(layer) }, { path: paths(above) });
    }),
    ...GAME_FOLDERS.map((game) =>
      rule("only-the-list-imports-a-game", { pathNot: paths(game, LIST_OF_BOARDS) }, { path: paths(game) }),
    ),
    rule("only-dom-knows-preact", { pathNot: paths("dom\\.js") }, { path: paths("vendor/") }),
    rule("only-net-knows-the-transport", { pathNot: paths("net/") }, { path: paths("net/(http|socket)\\.js") }),
  ],
  options: { detectJSDocImports: true, exclude: "\\.d\\.ts$" },
};
