import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const TOO_NEW = {
  js: [
    "Object.groupBy([], String);",
    "Promise.withResolvers();",
    "AbortSignal.any([]);",
    "URL.canParse('');",
    "new Set().union(new Set());",
    "new Map().keys().toArray();",
    "navigator.userActivation;",
    "const { userActivation } = navigator;",
    "document.querySelector('a')?.checkVisibility();",
    "(event) => event.target.hidePopover();",
    "h('div', { popover: 'auto' });",
    "requestIdleCallback(String);",
    "new CompressionStream('gzip');",
    "/(?<=a)b/;",
    "class A { static {} }",
  ],
  css: [
    "a { --ink: light-dark(red, blue) }",
    "a { color: red; color: color-mix(in srgb, var(--a), blue) }",
    "a { grid-template: subgrid / 1fr }",
    "a { text-wrap: balance }",
    "a { user-select: none }",
    "a { height: 1lh }",
    "a:popover-open { top: 0 }",
    "a { & b { top: 0 } }",
    "a { .b { top: 0 } }",
    "@media (width < 5px) { a { top: 0 } }",
    "@starting-style { a { top: 0 } }",
  ],
};
const FINE = {
  js: ["[].toSorted().at(-1);", "({ union() {} }).union();", "window.scheduler; // Older browsers: undefined."],
  css: [
    "a:has(b) { width: 1cqw; height: 1dvh; -webkit-user-select: none; user-select: none }",
    "a { color: red; color: color-mix(in srgb, red, blue) }",
    "@supports (text-wrap: balance) { a { text-wrap: balance } }",
  ],
};

test("the lint names each line that Safari 16 or Chrome 110 cannot run, and no other", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compatibility-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const lines = (kind) => [...TOO_NEW[kind], ...FINE[kind]];
  for (const kind of ["js", "css"]) writeFileSync(join(folder, `sample.${kind}`), lines(kind).join("\n"));
  const { status, stdout } = spawnSync(process.execPath, ["scripts/compatibility/check.js", folder]);
  for (const kind of ["js", "css"]) {
    const named = lines(kind).filter((_, index) => stdout.includes(`sample.${kind}:${index + 1}:`));
    assert.deepEqual(named, TOO_NEW[kind]);
  }
  assert.equal(status, 1);
});
