/** All of a position but its cards: whose turn it is, the counts that cannot be seen, and the house rules. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { gameInfo } from "../../net/info.js";
import { settled } from "../../setup/draft.js";
import { optionFields } from "../../setup/fields.js";
import { choice, seatOrNobody, seatsOf } from "./part.js";

/** @typedef {import("./part.js").Draft} Draft */

/**
 * @param {import("./part.js").Editor} editor
 * @param {Draft} draft
 * @param {import("../../net/types.js").Info} info
 * @param {import("./part.js").Change} change
 */
export function drawDetails(editor, draft, info, change) {
  const { game } = draft;
  const rules = gameInfo(info, game);

  /** @type {<K extends keyof Draft>(name: K) => (value: Draft[K]) => void} */
  const setter = (name) => (value) =>
    change(() => {
      draft[name] = value;
      if (name !== "seat" && draft.winners.length) reopen();
      if (name === "players") reseat();
      if (!rules.secret_hands) draft.seat = draft.to_act;
      editor.follow(draft, name);
    });

  function reopen() {
    draft.winners = [];
    draft.to_act ??= 0;
    if (draft.step === "over") draft.step = editor.steps[0];
  }

  function reseat() {
    const within = (/** @type {number | null} */ seat) => (seat !== null && seat >= draft.players ? 0 : seat);
    Object.assign(draft, { seat: within(draft.seat), to_act: within(draft.to_act) });
    draft.options = settled(rules, draft.players, draft.options);
  }

  const stepName = (/** @type {string | undefined} */ step) => t(`editor.step.${step}`);
  const form = {
    game,
    rules,
    draft: { seats: seatsOf(draft), options: draft.options },
    change: ({ options = draft.options }) => change(() => (draft.options = options)),
  };
  return [
    h(
      "div.editor-fields",
      {},
      choice(t("editor.to-act"), seatsOf(draft), draft.to_act, seatOrNobody, setter("to_act")),
      choice(t("editor.step.title"), editor.steps, draft.step, stepName, setter("step")),
      choice(t("referee.players"), rules.players, draft.players, String, setter("players")),
      rules.secret_hands && choice(t("editor.seat"), seatsOf(draft), draft.seat, seatOrNobody, setter("seat")),
      editor.fields(draft, change),
    ),
    h("h3", {}, t("editor.rules")),
    // The set-up form's fields use no more of it than this.
    h("div.stack", {}, optionFields(/** @type {Parameters<typeof optionFields>[0]} */ (/** @type {unknown} */ (form)))),
  ];
}
