/** The house rules by which the referee judges. Their names, values and defaults come from the server. */

import { gameInfo, serverInfo } from "../../net/info.js";
import { openChoices, optionField } from "../../setup/option-field.js";

/**
 * A game's options of one type, as a link sets them. A link that a page wrote names them all, so one that it lacks
 * came later, and keeps the value that it had then.
 * @param {string} game
 * @param {"string" | "boolean"} type
 * @param {URLSearchParams} link
 * @param {() => unknown} onChange
 */
export async function refereeOptions(game, type, link, onChange) {
  const rules = gameInfo(await serverInfo(), game);
  const [players = 0] = rules.players;
  const unnamed = { ...rules.defaults[players], ...(link.has("v") && rules.former) };
  const choices = openChoices(rules, players).filter(([, values]) => typeof values[0] === type);
  const chosen = new Map(
    choices.map(([name, values]) => [name, values.find((value) => `${value}` === link.get(name)) ?? unnamed[name]]),
  );
  return {
    /** A position's query, with every option that it does not name. @param {URLSearchParams} position */
    addTo(position) {
      const missing = [...chosen].filter(([name]) => !position.has(name));
      return new URLSearchParams([...position, ...missing.map(([name, value]) => [name, `${value}`])]);
    },
    draw: () =>
      choices.map(([name, values]) =>
        optionField(name, values, chosen.get(name), (value) => {
          chosen.set(name, value);
          onChange();
        }),
      ),
  };
}
