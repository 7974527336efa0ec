import "./browser.js";

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { changeSettings } from "../../src/deadhand/web/settings.js";
import { playSound } from "../../src/deadhand/web/sound.js";

test("audio starts only in a tap, as Safari demands, and sounds that could not play are not saved up", () => {
  let [tapping, now, notes, audio] = [false, 0, 0, null];
  mock.method(performance, "now", () => now);
  const chain = { setValueAtTime: () => chain, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };
  globalThis.GainNode = class {
    gain = chain;
    connect() {}
  };
  globalThis.OscillatorNode = class {
    connect = (next) => next;
    start = () => (notes += 1);
    stop() {}
  };
  globalThis.AudioContext = class {
    state = "suspended";
    constructor() {
      assert.ok(tapping);
      audio = this;
    }
    async resume() {
      if (tapping) this.state = "running";
    }
  };
  const tap = (act = () => document.body.click()) => {
    tapping = true;
    act();
    tapping = false;
  };
  const notesLater = () => {
    now += 5000;
    playSound("card");
    return notes;
  };

  tap();
  assert.deepEqual([notesLater(), audio], [0, null]);
  tap(() => changeSettings({ sound: true }));
  assert.equal(notesLater(), 1);
  audio.state = "interrupted";
  assert.equal(notesLater(), 1);
  tap();
  assert.equal(notesLater(), 2);
});
