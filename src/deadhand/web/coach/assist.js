/** The Hint and Odds buttons of a game in progress. */

import { element, h, loadStyles, render } from "../dom.js";
import { say, t } from "../i18n.js";
import { fetchAdvice } from "../net/coach.js";
import { iconButton } from "../ui/controls.js";
import { toast, toastError } from "../ui/toast.js";
import { drawReasons, moveButton } from "./hint.js";

/** @typedef {import("../net/coach.js").Hint} Hint */
/** @typedef {import("../net/types.js").Frame} Frame */

const WARMING_POLL_MS = 1000;

/**
 * @param {{tools: HTMLElement, board: import("../boards/board.js").Board, roomId: string, signal: AbortSignal}} table
 */
export function attach({ tools, board, roomId, signal }) {
  const panel = element(h("div.hint-panel", { role: "status" }));
  /** @type {Frame | null} */
  let frame = null;
  /** @type {string | null} */
  let token = null;
  /** Grows whenever the position changes, so that a late answer is dropped. */
  let moment = 0;
  /** The hints on show, or a line while they are awaited. @type {Hint[] | string | null} */
  let advice = null;
  let chosen = 0;
  let oddsOn = false;

  /**
   * Ask until the coach is ready. Answers null if the position has changed meanwhile.
   * @template {"hint" | "odds"} K
   * @param {K} route
   * @param {() => boolean} onWarming says whether to go on waiting
   */
  async function consult(route, onWarming) {
    const asked = moment;
    while (asked === moment && !signal.aborted) {
      const answer = await fetchAdvice(route, roomId, token);
      if (asked !== moment || answer.version !== frame?.version) break;
      if ("hints" in answer ? answer.hints : answer.odds) return answer;
      if (!onWarming()) break;
      await new Promise((resolve) => setTimeout(resolve, WARMING_POLL_MS));
    }
    return null;
  }

  /**
   * @param {Hint[] | string | null} shown
   * @param {number} [index]
   */
  function advise(shown, index = 0) {
    [advice, chosen] = [shown, index];
    board.mark((Array.isArray(shown) && shown[index]?.move) || null);
    draw();
  }

  async function toggleHint() {
    if (advice || !frame) return advise(null);
    advise(t("coach.hint.thinking"));
    let answer = null;
    try {
      answer = await consult("hint", () => {
        if (advice) advise(t("coach.review.warming-up"));
        return advice !== null;
      });
    } finally {
      if (advice) advise(answer?.hints ?? null);
    }
  }

  /** @param {boolean} explained whether to say what the numbers are */
  async function showOdds(explained) {
    const answer = await consult("odds", () => {
      if (explained) toast(t("coach.review.warming-up"));
      return oddsOn;
    });
    if (!answer?.odds || !oddsOn) return;
    const texts = Object.entries(answer.odds).map(([place, odds]) => [
      place,
      t(place === "deck" ? "coach.odds.deck.badge" : `${answer.legend.code}.badge`, odds),
    ]);
    board.overlay(Object.fromEntries(texts));
    if (explained) toast(say(answer.legend));
  }

  function toggleOdds() {
    oddsOn = !oddsOn;
    board.overlay(null);
    draw();
    if (oddsOn && frame) showOdds(true).catch(toastError);
  }

  function draw() {
    const offered = Boolean(frame?.room.hints && frame.seat !== null && frame.view && !frame.view.is_over);
    const hint = iconButton("hint", t("coach.hint"), () => void toggleHint().catch(toastError), {
      name: "hint",
      pressed: advice !== null,
      disabled: !frame?.view?.legal_moves.length,
    });
    const odds = iconButton("chart", t("coach.odds"), toggleOdds, { name: "odds", pressed: oddsOn });
    // While cards move there is no frame; the buttons stay as they were, so that the bar does not flicker.
    if (frame) render(tools, offered && [odds, hint]);
    render(panel, Array.isArray(advice) ? drawHints(advice, chosen, advise) : advice && h("p", {}, advice));
    return offered;
  }

  loadStyles(new URL("assist.css", import.meta.url)).then(() => tools.closest(".stage")?.append(panel), toastError);
  return {
    /**
     * @param {Frame | null} state what is on show; null under the cover and while cards move
     * @param {string | null} seatToken
     */
    update(state, seatToken) {
      const same = state && state.version === frame?.version && state.seat === frame.seat;
      [frame, token] = [state, seatToken];
      if (same) return;
      moment += 1;
      if (advice) advise(null);
      if (oddsOn) board.overlay(null);
      if (draw() && oddsOn) showOdds(false).catch(toastError);
    },
  };
}

/**
 * @param {Hint[]} hints
 * @param {number} chosen
 * @param {(shown: Hint[] | null, index?: number) => void} advise
 */
function drawHints(hints, chosen, advise) {
  const current = hints[chosen];
  return [
    h("small.hint-title", {}, t("coach.hint.title")),
    hints.map((hint, index) => moveButton(hint, index === chosen, () => advise(hints, index), `${index + 1}.`)),
    iconButton("close", t("web.close"), () => advise(null), { name: "close-hint" }),
    current && h("b.hint-chosen", {}, `${say(current.label)} · ${t("coach.hint.chance", current)}`),
    current && drawReasons(current),
  ];
}
