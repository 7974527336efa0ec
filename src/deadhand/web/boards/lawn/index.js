/** Lawn, as the list of boards holds it. */

import { WILDS } from "./wilds.js";

/** @type {import("../interface.js").GameBoard} */
export const lawn = {
  cards: {
    sheet: new URL("cards.svg", import.meta.url),
    suits: {
      G: { picture: "lawn-G", colour: "#62c75c" },
      Y: { picture: "lawn-Y", colour: "#ffe45c", tone: "pale" },
      O: { picture: "lawn-O", colour: "#ff9d4d" },
      P: { picture: "lawn-P", colour: "#c39af7" },
      B: { picture: "lawn-B", colour: "#7f4f2e", tone: "dark" },
      A: { picture: "lawn-A", colour: "#5d6877", tone: "dark" },
    },
    other: (code) => ({ picture: code, frame: code in WILDS ? "wild" : "special", corner: WILDS[code] }),
    backs: { troop: { picture: "sprout", colour: "#2f8049" }, special: { picture: "sparkle", frame: "special" } },
  },
  emblem: "brain",
  teacher: "lawn-P",
  tile: {
    cards: ["B5", "P6", "DAVE", "G8", "Y9"],
    ground: "repeating-linear-gradient(100deg, var(--grass) 0 11cqw, var(--grass-2) 0 22cqw)",
  },
  layout: () => import("./layout.js"),
  parts: { editor: () => import("./editor/index.js") },
  referee: { claim: () => import("./referee/claim.js") },
};
