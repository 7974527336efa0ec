/**
 * `node scripts/compatibility/check.js FOLDER…` fails on JavaScript and CSS that Safari 16 or Chrome 110 lacks.
 *
 * A use that is guarded, or whose loss does no harm, says so in a comment on its line or the one before:
 * "older browsers: what happens there". The ready-made lints go by Can I Use or by bare names, and so miss
 * `light-dark()`, `color-mix()` and methods such as `showPopover`.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkCss } from "./css.js";
import { checkScripts } from "./javascript.js";

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => !/\bvendor\b/.test(file));
const scripts = files.filter((file) => file.endsWith(".js"));
const read = (file) => readFileSync(file, "utf8");

function report(file, findings) {
  const lines = read(file).split("\n");
  for (const { line, name, need } of findings) {
    if (/older browsers: \w/i.test(`${lines[line - 2]}\n${lines[line - 1]}`)) continue;
    console.log(`${file}:${line}: ${name} needs ${need}`);
    process.exitCode = 1;
  }
}

checkScripts(scripts).forEach((findings, index) => report(scripts[index], findings));
for (const file of files.filter((name) => name.endsWith(".css"))) report(file, checkCss(read(file)));
