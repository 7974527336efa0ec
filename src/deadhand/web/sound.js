/** Quiet sounds, made by the browser itself, for readers who have switched them on. */

import { onSettings, settings } from "./settings.js";

const VOLUME = 0.07;
/** How long after a tap the audio may still be starting. */
const STARTING_MS = 1000;

/**
 * Each sound's notes in hertz, the seconds from one to the next, and its timbre.
 * @type {Record<string, [number[], number, OscillatorType]>}
 */
const SOUNDS = {
  card: [[240], 0.04, "triangle"],
  flip: [[330, 440], 0.035, "triangle"],
  claim: [[196, 147, 392], 0.08, "triangle"],
  bust: [[233, 196, 131], 0.13, "triangle"],
  horde: [[262, 330, 392, 523], 0.07, "triangle"],
  refuse: [[165, 156], 0.07, "sine"],
  turn: [[587, 784], 0.1, "sine"],
  win: [[392, 523, 659, 784, 1047], 0.11, "sine"],
  lose: [[392, 349, 294], 0.18, "sine"],
};

/** @type {AudioContext | undefined} */
let audio;
let tappedAt = 0;

/** Safari starts audio only during a tap, and stops it again for a call or a locked screen. */
function wake() {
  if (!settings().sound) return;
  tappedAt = performance.now();
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // A device may have no speaker.
}

for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, wake, true);
onSettings(wake); // The tap that switches sound on.

/** @param {string} name a key of SOUNDS */
export function playSound(name) {
  const sound = SOUNDS[name];
  if (!sound || !audio || !settings().sound) return;
  // Notes given to stopped audio would all sound together at the next tap.
  if (audio.state !== "running" && performance.now() > tappedAt + STARTING_MS) return;
  const [notes, step, type] = sound;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const end = start + step * 3;
    const tone = new OscillatorNode(audio, { type, frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    fade.gain.exponentialRampToValueAtTime(0.0001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
