/** The review of a finished game; `?game=2` picks one of a match, counted from 1. With no room, it opens a file. */

import { picture } from "../art/art.js";
import { h, loadStyles, render } from "../dom.js";
import { t } from "../i18n.js";
import { fetchReview } from "../net/coach.js";
import { importRecord } from "../net/rooms.js";
import { navigate } from "../router.js";
import { button, guarded } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { showReview } from "./review/viewer.js";

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { room }, query, signal }) {
  if (!room) return prepare(root).then(() => drawOpener(root));
  const number = Number(query.get("game"));
  const game = Number.isInteger(number) && number > 0 ? number - 1 : null;
  return runReview(root, `/r/${room}`, signal, (onProgress) => fetchReview(room, game, signal, onProgress));
}

/**
 * Show a review's progress, and then the review.
 * @param {HTMLElement} root
 * @param {string} back where cancelling leads
 * @param {AbortSignal} signal
 * @param {(onProgress: Parameters<typeof fetchReview>[3]) => ReturnType<typeof fetchReview>} work
 */
export async function runReview(root, back, signal, work) {
  await prepare(root);
  drawProgress(root, back, { done: 0, total: 0, warming: false });
  const review = await work((progress) => drawProgress(root, back, progress));
  if (!signal.aborted) await showReview(root, review, signal);
}

/** @param {HTMLElement} root */
async function prepare(root) {
  await loadStyles(new URL("review/review.css", import.meta.url));
  setTitle(t("coach.review"));
  root.classList.add("review-wait");
}

/** @param {HTMLElement} root */
function drawOpener(root) {
  const onchange = guarded(async ({ target }) => {
    const [file] = target.files;
    try {
      if (file) navigate(`/review/${await importRecord(file, toast)}`);
    } finally {
      target.value = "";
    }
  });
  render(
    root,
    picture("reaction-thinking"),
    h("h1", {}, t("coach.review")),
    h("p", {}, t("coach.review.intro")),
    h("input", { type: "file", hidden: true, onchange }),
    h(
      "div.row",
      {},
      button(t("coach.review.open"), () => root.querySelector("input")?.click(), { icon: "upload", kind: "primary" }),
      button(t("web.nav.games"), "/games", { icon: "cards" }),
    ),
  );
}

/**
 * Leaving the page closes the stream, which cancels the review.
 * @param {HTMLElement} root
 * @param {string} back
 * @param {import("../net/coach.js").Progress} progress
 */
function drawProgress(root, back, { done, total, warming }) {
  const counting = total > 0 && !warming;
  render(
    root,
    picture("reaction-thinking"),
    h("h1", {}, t("coach.review.working")),
    h("progress", { max: total || 1, value: counting && done, "aria-label": t("coach.review.working") }),
    h("p.soft", {}, warming ? t("coach.review.warming-up") : counting && t("coach.review.progress", { done, total })),
    button(t("web.cancel"), back, { name: "cancel" }),
  );
}
