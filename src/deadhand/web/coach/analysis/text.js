/** Writing a position's text, possible or not. Only the server reads it. */

/** @typedef {[heading: string, value: string | number | null | undefined | false]} Entry Left out if empty. */

/** @param {number | null} seat */
export function player(seat) {
  return seat === null ? "nobody" : `p${seat + 1}`;
}

/**
 * @param {Omit<import("../../net/analysis.js").Draft, "options"> & {options: object}} draft
 * @param {Entry[]} own the game's lines
 * @param {import("../../net/types.js").Options} [standard] the options that go without saying
 */
export function writePosition({ game, players, options, seat, to_act: toAct, step, winners }, own, standard = {}) {
  const spell = (/** @type {unknown} */ value) =>
    value instanceof Object
      ? Object.entries(value)
          .map((pair) => pair.join("="))
          .join(" ")
      : String(value);
  const unusual = Object.entries(options).filter(([name, value]) => spell(value) !== spell(standard[name]));
  const entries = [
    ["game", game],
    ["players", players],
    ...unusual.map(([name, value]) => [`option ${name}`, spell(value)]),
    ["seat", player(seat)],
    ["to act", player(toAct)],
    ["step", step],
    ["winners", winners.map(player).join(" ")],
    ...own,
  ];
  const lines = entries.filter(([, value]) => value || value === 0).map((entry) => entry.join(": "));
  return ["Deadhand position 1", ...lines, "end", ""].join("\n");
}
