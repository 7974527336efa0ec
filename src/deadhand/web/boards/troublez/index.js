/** Troublez, as the list of boards holds it. */

/** @type {import("../interface.js").GameBoard} */
export const troublez = {
  cards: {
    sheet: new URL("cards.svg", import.meta.url),
    suits: {
      R: { picture: "troublez-R", colour: "#cf3140", tone: "dark" },
      G: { picture: "troublez-G", colour: "#62c75c" },
      B: { picture: "troublez-B", colour: "#2667cf", tone: "dark" },
    },
    other: (code) => ({ picture: code, frame: "action" }),
    backs: { main: { picture: "hand", colour: "#43307a" } },
    cover: "BARRICADE",
  },
  emblem: "troublez-R",
  teacher: "troublez-G",
  tile: {
    cards: ["NET", "G1", "R3", "B5", "BARRICADE"],
    ground: "radial-gradient(circle at 71% 90%, #7a63c9 0 26cqw, #5a449f 0 36cqw, #43307a 0)",
    ink: "#fff",
  },
  layout: () => import("./layout.js"),
  parts: { editor: () => import("./editor/index.js") },
  referee: { fit: () => import("./referee/fit.js"), scores: () => import("./referee/scores.js") },
};
