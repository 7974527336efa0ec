import { freshPage, pass } from "./browser.js";

import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { test } from "node:test";
import { saveFile } from "../../src/deadhand/web/ui/share.js";

test("a download can still be read a minute after the tap, since Safari asks first, and is freed later", async (t) => {
  await freshPage();
  const click = t.mock.method(HTMLAnchorElement.prototype, "click", () => {});
  saveFile("game.txt", "the record");
  const { href } = click.mock.calls[0].this;
  await pass(60_000);
  assert.equal(await resolveObjectURL(href).text(), "the record");
  await pass(3_600_000);
  assert.equal(resolveObjectURL(href), undefined);
});
