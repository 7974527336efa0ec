/** The parts of the new-game form. Each draws from the draft, and hands what the reader changes to `change`. */

import { cardFace } from "../art/art.js";
import { h } from "../dom.js";
import { cardName, t } from "../i18n.js";
import { botName, MATCHED, portrait } from "../ui/players.js";
import { button, field, segmented, select, toggle } from "../ui/controls.js";
import { deckReader } from "./deck-reader.js";
import { deckSize, describeClock, describeLength, houseRules } from "./describe.js";
import { mayBeRated, PEOPLE, presetOf, resized, settled } from "./draft.js";
import { stepNow } from "./matched.js";
import { optionField, optionHint, optionLabel, openChoices } from "./option-field.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../net/types.js").Clock} Clock */
/** @typedef {import("../net/types.js").OptionValue} OptionValue */

/**
 * @typedef {object} Form
 * @property {string} game
 * @property {import("../net/types.js").Info} info
 * @property {import("../net/types.js").GameInfo} rules
 * @property {Draft} draft
 * @property {(changed: Partial<Draft>) => void} change
 */

const MATCHES = [1, 2, 3, 4, 5, 7, 10];
const DAY = 86_400;

/** @type {(Clock | null)[]} */
const CLOCKS = [
  null,
  ...[
    [3, 2],
    [5, 5],
    [10, 10],
    [20, 15],
  ].map(([minutes = 0, increment]) => ({ seconds: minutes * 60, increment })),
  ...[30, 60, 300, 3600, DAY, 3 * DAY, 7 * DAY].map((seconds) => ({ seconds, per_turn: true })),
];

/** @param {Form} form */
export function seatFields(form) {
  const { rules, draft, change } = form;
  const counts = rules.players.map((count) => /** @type {[number, number]} */ ([count, count]));
  const resize = (/** @type {number} */ count) => change({ seats: resized(draft.seats, count) });
  return [
    segmented(t("web.new.players"), counts, draft.seats.length, resize),
    h(
      "div.seat-fields",
      {},
      draft.seats.map((seat, place) => seatField(form, seat, place)),
    ),
  ];
}

/**
 * @param {Form} form
 * @param {Draft["seats"][number]} seat
 * @param {number} place
 */
function seatField({ game, info, draft, change }, seat, place) {
  const set = (/** @type {object} */ part) => change({ seats: draft.seats.with(place, { ...seat, ...part }) });
  const number = place + 1;
  /** @type {[string, string][]} */
  const kinds = [...PEOPLE, ...info.bots, MATCHED].map((kind) => [kind, kindName(game, kind)]);
  const name = {
    value: seat.name,
    maxlength: info.limits.name,
    placeholder: t("web.new.name"),
    autocomplete: "off",
    "aria-label": t("web.new.name-of", { number }),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => set({ name: target.value }),
  };
  return h(
    "div.seat-field",
    {},
    portrait(PEOPLE.includes(seat.kind) ? "human" : seat.kind, place),
    select(kinds, seat.kind, (kind) => set({ kind }), { "aria-label": t("web.new.seat", { number }) }),
    seat.kind === "here" && h("input.input", name),
  );
}

/**
 * @param {string} game
 * @param {string} kind
 */
function kindName(game, kind) {
  if (kind === MATCHED) return t("matched.choice", { step: stepNow(game) });
  return PEOPLE.includes(kind) ? t(`web.new.kind.${kind}`) : botName(kind);
}

/** @param {Form} form */
export function presetField({ game, rules, draft, change }) {
  const names = Object.keys(rules.presets);
  if (names.length < 2) return null;
  const current = presetOf(rules, draft);
  const players = draft.seats.length;
  const changes = houseRules(game, rules, { players, options: settled(rules, players, draft.options) });
  const label = (/** @type {string} */ name) =>
    t(Object.keys(rules.presets[name] ?? {}).length ? `rules.preset.${name}` : "web.preset.standard");
  const { first } = draft.options;
  const pick = (/** @type {string | undefined} */ name) =>
    change({ options: { ...rules.presets[name ?? ""], ...(first !== undefined && { first }) } });
  return h(
    "div.field",
    {},
    segmented(
      t("web.new.preset"),
      names.map((name) => [name, label(name)]),
      current,
      pick,
    ),
    h("small.soft", {}, changes.join(t("game.space")) || t("web.preset.standard.hint")),
  );
}

/** The length, the clock, who starts, and the terms between people. @param {Form} form */
export function termFields({ game, info, rules, draft, change }) {
  const mayRate = info.club && mayBeRated(game, rules, draft);
  const isRated = mayRate && Boolean(draft.rated);
  const people = draft.seats.filter(({ kind }) => PEOPLE.includes(kind));
  const clock = CLOCKS.find((each) => JSON.stringify(each) === JSON.stringify(draft.clock)) ?? null;
  /** @type {[OptionValue, string][]} */
  const starters = draft.seats.map(({ kind, name }, seat) => [
    seat,
    `${seat + 1}. ${(kind === "here" && name) || kindName(game, kind)}`,
  ]);
  const starter = draft.options.first === "random" ? "random" : settled(rules, draft.seats.length, draft.options).first;
  const setFirst = (/** @type {OptionValue} */ first) => change({ options: { ...draft.options, first } });
  return [
    h(
      "div.term-fields",
      {},
      field(
        t("web.new.length"),
        select(
          MATCHES.map((games) => [games, describeLength(games)]),
          draft.games,
          (games) => change({ games }),
        ),
      ),
      field(
        t("web.new.clock"),
        select(
          CLOCKS.map((each) => [each, describeClock(each)]),
          clock,
          (chosen) => change({ clock: chosen }),
        ),
      ),
      field(optionLabel("first"), select([...starters, ["random", t("web.new.by-lot")]], starter ?? 0, setFirst)),
    ),
    mayRate && toggle(t("club.rated.title"), isRated, (rated) => change({ rated }), t("club.rated.hint")),
    people.length > 1 &&
      !isRated &&
      toggle(t("web.new.hints"), draft.hints, (hints) => change({ hints }), t("web.new.hints.hint")),
    people.some(({ kind }) => kind === "friend") &&
      info.listing &&
      toggle(t("web.new.listed"), draft.listed, (listed) => change({ listed }), t("web.new.listed.hint")),
    people.some(({ kind }) => kind === "friend") &&
      !isRated &&
      toggle(t("web.new.takeover"), draft.takeover, (takeover) => change({ takeover }), t("web.new.takeover.hint")),
  ];
}

/** Every option of the game that has a choice for this number of players. @param {Form} form */
export function optionFields(form) {
  const { rules, draft, change } = form;
  const options = settled(rules, draft.seats.length, draft.options);
  const setter = (/** @type {string} */ name) => (/** @type {OptionValue} */ value) =>
    change({ options: { ...draft.options, [name]: value } });
  const choices = openChoices(rules, draft.seats.length).map(([name, values]) =>
    optionField(name, values, options[name], setter(name)),
  );
  const mixes = Object.entries(rules.defaults[draft.seats.length] ?? {}).map(([name, usual]) => {
    const mix = options[name];
    return typeof usual === "object" && typeof mix === "object" && deckField(form.game, name, usual, mix, setter(name));
  });
  return [...choices, ...mixes];
}

/**
 * @param {string} game
 * @param {string} name of the option
 * @param {Record<string, number>} usual
 * @param {Record<string, number>} deck
 * @param {(deck: Record<string, number>) => void} setDeck
 */
function deckField(game, name, usual, deck, setDeck) {
  const counters = Object.keys(usual).map((card) => {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      setDeck({ ...deck, [card]: Math.trunc(target.valueAsNumber) || 0 });
    const attributes = { type: "number", inputmode: "numeric", min: 0, value: deck[card] ?? 0, oninput };
    return h(
      "label",
      {},
      cardFace(game, card),
      h("input.input", { ...attributes, "aria-label": cardName(game, card) }),
    );
  });
  return h(
    "fieldset.deck-field.field",
    {},
    h("legend.field-label", {}, t(`web.option.${name}`, { n: deckSize(deck) })),
    h("small.soft", {}, optionHint(name)),
    h("div.deck-mix", {}, counters),
    button(t("web.new.usual-deck"), () => setDeck(usual), { icon: "undo", kind: "small" }),
    deckReader(game, deck, setDeck),
  );
}
