/** Setting up an event: its game, its rules and its clock. */

import { emblem, FIRST_GAME } from "../../boards/index.js";
import { h, loadStyles, render } from "../../dom.js";
import { t } from "../../i18n.js";
import { createEvent } from "../../net/events.js";
import { gameInfo, serverInfo } from "../../net/info.js";
import { navigate } from "../../router.js";
import { describeClock, houseRules } from "../../setup/describe.js";
import { lastDraft, resized, settled } from "../../setup/draft.js";
import { optionFields, presetField } from "../../setup/fields.js";
import { field, guarded, segmented, select, toggle } from "../../ui/controls.js";
import { setTitle } from "../../ui/page.js";
import { reachNotice } from "../../ui/share.js";
import { lengthField } from "./organiser.js";

const USUAL_CLOCK = { seconds: 600, increment: 10 };

/** Those that fit an evening. @type {(import("../../net/types.js").Clock | null)[]} */
const CLOCKS = [
  null,
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 5 },
  USUAL_CLOCK,
  { seconds: 1200, increment: 15 },
  { seconds: 30, per_turn: true },
  { seconds: 60, per_turn: true },
];

/** @param {HTMLElement} root */
export async function mount(root) {
  const [info] = await Promise.all([serverInfo(), loadStyles(new URL("../../styles/setup.css", import.meta.url))]);
  let terms = {
    game: FIRST_GAME,
    name: "",
    real_cards: false,
    rated: false,
    length: /** @type {number | null} */ (null),
  };
  /** @type {Pick<import("../../setup/draft.js").Draft, "options" | "clock">} */
  let play = { options: {}, clock: USUAL_CLOCK };

  function set(/** @type {Partial<typeof terms>} */ changed) {
    if (changed.game) play = { ...play, options: {} };
    terms = { ...terms, ...changed };
    draw();
  }

  function change(/** @type {Partial<typeof play>} */ changed) {
    play = { ...play, ...changed };
    draw();
  }

  function draw() {
    const { game, real_cards: realCards } = terms;
    const rules = gameInfo(info, game);
    const players = rules.players[0] ?? 2;
    const draft = { ...lastDraft(game, rules, info.bots), seats: resized([], players), ...play };
    const form = { game, info, rules, draft, change };
    const options = settled(rules, players, play.options);
    const mayRate = !realCards && !houseRules(game, rules, { players, options }).length;
    const create = async () => {
      const clock = realCards ? null : play.clock;
      navigate(`/e/${(await createEvent({ ...terms, options, clock, rated: terms.rated && mayRate })).id}`);
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set({ name: target.value });
    /** @type {[string, import("../../dom.js").Child][]} */
    const games = Object.keys(info.games).map((name) => [name, [emblem(name), t(`game.name.${name}`)]]);
    render(
      root,
      h("h1", {}, t("event.new")),
      h(
        "form.setup.stack",
        { onsubmit: guarded(create), novalidate: true },
        h(
          "div.panel.stack",
          {},
          field(t("event.name"), h("input.input", { value: terms.name, maxlength: info.limits.name, oninput })),
          segmented(t("event.game"), games, game, (chosen) => set({ game: chosen })),
          presetField(form),
          toggle(t("event.real-cards"), realCards, (on) => set({ real_cards: on }), t("event.real-cards.hint")),
          !realCards &&
            field(
              t("web.new.clock"),
              select(
                CLOCKS.map((each) => [each, describeClock(each)]),
                play.clock,
                (clock) => change({ clock }),
              ),
            ),
          lengthField(terms.length, (length) => set({ length })),
          mayRate && toggle(t("event.rated"), terms.rated, (rated) => set({ rated }), t("event.rated.hint")),
          h("details", {}, h("summary", {}, t("web.new.options")), h("div.stack", {}, optionFields(form))),
          reachNotice(info),
        ),
        h("button.button.primary.big", { "data-action": "create" }, t("event.create")),
      ),
    );
  }

  setTitle(t("event.new"));
  root.classList.add("narrow");
  draw();
}
