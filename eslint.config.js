import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const TRANSPORTS = ["fetch", "WebSocket", "EventSource", "XMLHttpRequest"];
const ONLY_NET = "Only net/ knows how the rooms are reached. Call one of its functions.";

export default [
  { ignores: ["src/deadhand/web/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Build elements with h(), so that text stays text." })),
      ],
    },
  },
  {
    files: ["src/deadhand/web/**"],
    // art.js fetches its own drawings, which are plain files.
    ignores: ["src/deadhand/web/net/**", "src/deadhand/web/art/art.js"],
    rules: {
      "no-restricted-globals": ["error", ...TRANSPORTS.map((name) => ({ name, message: ONLY_NET }))],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[value=/^.api\\b/], TemplateElement[value.raw=/^.api\\b/]", message: ONLY_NET },
      ],
    },
  },
  // The syntax that Safari 16 reads. scripts/compatibility holds the rest.
  { files: ["src/deadhand/web/**"], languageOptions: { ecmaVersion: 2022 } },
  {
    files: ["src/deadhand/web/old-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["tests/web/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
