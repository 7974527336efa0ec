/** One of the player's own slips, as a puzzle. `?who=` says whose next one follows. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { attemptMistake } from "../../net/coach.js";
import { button } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { showSolver } from "../solver.js";
import { isDue, notebook, noteMissed, noteRight, slipsOf } from "./notebook.js";

const ASK_AGAIN_MS = 1000;

/**
 * @param {HTMLElement} root
 * @param {import("../../router.js").Visit} visit
 */
export async function mount(root, { params: { id = "" }, query, signal }) {
  const { games, slips } = notebook();
  const holders = games.filter((each) => each.slips.includes(id));
  const [slip, sitting] = [slips.get(id), holders.find(({ who }) => who === query.get("who")) ?? holders[0]];
  if (!slip?.position || !sitting) throw new Error(t("mistakes.error.not-here"));
  const { position, played, kind } = slip;
  const whose = new URLSearchParams({ who: sitting.who });

  /** @param {import("../solver.js").Try} attempt */
  async function judge({ answer, reveal }) {
    for (let waited = false; ; waited = true) {
      const result = await attemptMistake({ position, played, answer, reveal });
      if (!result.warming || !(answer || reveal) || signal.aborted) return result;
      if (!waited) toast(t("coach.review.warming-up"));
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
  }

  function onward() {
    const book = notebook();
    const next = slipsOf(
      book,
      book.games.filter(({ who }) => who === sitting?.who),
    ).find(isDue);
    return [
      !book.slips.get(id)?.solved && h("small.soft.puzzle-again", {}, t("mistakes.comes-back")),
      h(
        "div.puzzle-choices",
        { "data-key": "onward" },
        button(t("mistakes.all"), `/mistakes?${whose}`, { name: "all" }),
        next && button(t("puzzle.next"), `/mistakes/${next.id}?${whose}`, { kind: "primary", name: "next" }),
      ),
    ];
  }

  /** @type {import("../solver.js").Problem} */
  const problem = {
    game: sitting.game,
    kind,
    title: [sitting.who, t("mistakes.second-try")].filter(Boolean).join(" · "),
    back: `/mistakes?${whose}`,
    judge,
    onSlip: () => noteMissed(id),
    onSolved: (wrong) => noteRight(id, wrong === 0),
    onward,
    standsStill: true,
  };
  await showSolver(root, problem, signal);
}
